const SPELL_SECONDS = 1.5;

/** Turns frames into a frame rate, one spell at a time. */
export class FrameMeter {
  private frames = 0;
  private seconds = 0;
  private longest = 0;

  /** Gives the frames a second if this frame ends a spell. The longest is left out, since one stall is no pace. */
  count(seconds: number): number | null {
    this.frames++;
    this.seconds += seconds;
    this.longest = Math.max(this.longest, seconds);
    if (this.seconds < SPELL_SECONDS) return null;
    const fps = (this.frames - 1) / (this.seconds - this.longest);
    this.frames = this.seconds = this.longest = 0;
    return fps;
  }
}
