/** Numbers below a bound that wait their turn, each at most once. */
export class Agenda {
  private readonly ring: Int32Array;
  private readonly waiting: Uint8Array;
  private head = 0;
  private tail = 0;

  constructor(bound: number) {
    this.ring = new Int32Array(bound + 1);
    this.waiting = new Uint8Array(bound);
  }

  get isEmpty(): boolean {
    return this.head === this.tail;
  }

  add(item: number): void {
    if (this.waiting[item]) return;
    this.waiting[item] = 1;
    this.ring[this.tail] = item;
    if (++this.tail === this.ring.length) this.tail = 0;
  }

  /** The oldest. Until it is released, adding it again does nothing. */
  hold(): number {
    const item = this.ring[this.head];
    if (++this.head === this.ring.length) this.head = 0;
    return item;
  }

  release(item: number): void {
    this.waiting[item] = 0;
  }

  take(): number {
    const item = this.hold();
    this.release(item);
    return item;
  }

  clear(): void {
    while (!this.isEmpty) this.take();
  }
}
