// Tells a picture file by its first bytes. Every input of the command passes here, so it imports nothing.

const SIGNATURES = {
  JPEG: /^\xff\xd8\xff/,
  PNG: /^\x89PNG/,
  WebP: /^RIFF.{4}WEBP/s,
  AVIF: /^.{4}ftypavi[fs]/s,
  HEIC: /^.{4}ftyp(?:he[iv][cxms]|m[is]f1)/s,
  GIF: /^GIF8[79]a/,
  BMP: /^BM.{4}\0{4}/s,
  TIFF: /^(?:II\*\0|MM\0\*)/,
};

export type PictureFormat = keyof typeof SIGNATURES;

const SIGNATURE_BYTES = 12;

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((format) => SIGNATURES[format].test(start));
}
