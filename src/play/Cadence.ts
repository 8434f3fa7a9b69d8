/** Frames are shown at the least even share of the display's rate that is this many a second, which lets 59.94 through. */
const LEAST_HZ = 58;
/** The display's beat is read anew after this many of its ticks. */
const TICKS_READ = 24;

/** Picks the ticks of a fast display that are worth a frame: every second one at 120 Hz, and every fourth at 240. */
export class Cadence {
  private gaps: number[] = [];
  private leastMs = 0;
  private unshownMs = 0;

  /** Call it on every tick, with the time since the last. No time at all is no tick of a display's, and is never held back. */
  isDue(gapMs: number): boolean {
    if (gapMs === 0) return true;
    this.unshownMs += gapMs;
    if (this.gaps.push(gapMs) === TICKS_READ) this.readBeat();
    return this.unshownMs >= this.leastMs;
  }

  noteShown(): void {
    this.unshownMs = 0;
  }

  private readBeat(): void {
    // A slow frame makes the browser miss ticks, so the display's own gap is among the shorter ones.
    const beatMs = this.gaps.sort((one, other) => one - other)[TICKS_READ / 4];
    const divisor = Math.floor(1000 / beatMs / LEAST_HZ);
    this.leastMs = divisor > 1 ? (divisor - 0.5) * beatMs : 0;
    this.gaps = [];
  }
}
