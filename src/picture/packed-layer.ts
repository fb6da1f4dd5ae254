/** One convolution of the network, as the training script writes it. The three arrays are in base64. */
export interface PackedLayer {
  kernel: number;
  stride: number;
  padding: number;
  /** For each output, the 32-bit float that its weights are multiplied by. */
  scales: string;
  /** For each output, a 32-bit float. */
  biases: string;
  /** Signed bytes, by output, row, column and input. */
  weights: string;
}
