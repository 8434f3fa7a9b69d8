/** Mulberry32. Its whole state is one public number, so a world that holds it can be compared and replayed. */
export class Random {
  state = 0;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)];
  }

  pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let remaining = this.next() * items.reduce((total, item) => total + weightOf(item), 0);
    return items.find((item) => (remaining -= weightOf(item)) < 0) ?? items[items.length - 1];
  }
}
