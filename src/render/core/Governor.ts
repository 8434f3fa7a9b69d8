import { LAST_RESORT, SOFTEST, type Pace } from './pace';
import { isBelow, LEVEL_ABOVE, LEVEL_BELOW } from './quality';

/** What a governor is asked to do, and may do. */
export interface Terms {
  /** Frames a second, unless the display shows fewer. */
  aim: number;
  mayFall: boolean;
  mayRise: boolean;
}

/** Shares of the aim. Under `farOff`, a small step would be a waste of time. */
const SHARE = { full: 0.96, slow: 0.92, farOff: 0.5 };
const UNPLAYABLE_FPS = 10;
/** No display ticks more slowly, so a lower rate is surely the device's own. */
const SLOWEST_DISPLAY_HZ = 22;
/** Holding a lower rate, as in a low-power mode, is no proof of strength. */
const PROVING_HZ = 48;
/** Two rates differ if one is this many times the other. */
const CLEARLY = 1.12;
/** Readings in a row that lower the picture, sharpen it and earn a level; and those for which a sharper one is on trial. */
const READINGS = { slow: 2, full: 3, proving: 12, trial: 40 };
/** After each failed trial the next waits this many times as long, so the picture cannot hunt. */
const BACK_OFF = 4;
/** Enough for the frames that are queued to finish, and the display to be heard alone. */
const LISTENING_TICKS = 5;

/** Finds the best picture that a device can draw smoothly, from readings of its frame rate. */
export class Governor {
  private displayHz = Infinity;
  /** A rate that fewer pixels did not better. */
  private settledFor = Infinity;
  /** The rates at which it was last too slow at full resolution, and at which the display was last listened to. */
  private sharpFps = 0;
  private heardAtFps = Infinity;
  private slowReadings = 0;
  private fullReadings = 0;
  private patience = READINGS.full;
  private sinceSharpened = Infinity;
  private listening: { fps: number; ticks: number; hz: number } | null = null;

  constructor(
    private pace: Pace,
    private readonly terms: Terms,
    private readonly onChange: (pace: Pace) => void,
  ) {}

  private get aim(): number {
    return Math.min(this.terms.aim, this.displayHz, this.settledFor);
  }

  private get fallsTo(): Pace['level'] {
    const { level } = this.pace;
    return this.terms.mayFall ? LEVEL_BELOW[level] : level;
  }

  /**
   * Call it on every tick of the display. A slow device and a slow display look alike while frames are drawn,
   * so before the picture is lowered, a few ticks go by with none.
   */
  mayDraw(gapMs: number): boolean {
    const { listening } = this;
    if (!listening) return true;
    if (gapMs > 0) listening.hz = Math.max(listening.hz, 1000 / gapMs);
    const isQuick = listening.hz >= SHARE.slow * this.terms.aim;
    if (!isQuick && ++listening.ticks < LISTENING_TICKS) return false;
    this.listening = null;
    this.heardAtFps = listening.fps;
    this.displayHz = isQuick ? Infinity : Math.max(listening.hz, listening.fps);
    if (listening.fps < SHARE.slow * this.aim) this.lower(listening.fps);
    return true;
  }

  judge(fps: number): void {
    if (fps > CLEARLY * this.displayHz) this.displayHz = Infinity;
    const isLastResort = this.pace.step === LAST_RESORT;
    const isFull = fps >= (isLastResort ? 2 * UNPLAYABLE_FPS : SHARE.full * this.aim);
    this.sinceSharpened++;
    this.fullReadings = isFull ? this.fullReadings + 1 : 0;
    this.slowReadings = !isFull && fps < SHARE.slow * this.aim ? this.slowReadings + 1 : 0;
    if (isFull) this.raise();
    if (this.slowReadings < READINGS.slow) return;
    this.slowReadings = 0;
    // With nothing left to give up, listening again and again would only be a stutter.
    const isSpent = this.pace.step >= SOFTEST && this.pace.wanted === this.fallsTo;
    if (fps < SLOWEST_DISPLAY_HZ || (isSpent && CLEARLY * fps > this.heardAtFps)) this.lower(fps);
    else this.listening = { fps, ticks: 0, hz: 0 };
  }

  /** Resolution goes first, and then the level. */
  private lower(fps: number): void {
    const { level, step, wanted } = this.pace;
    if (this.sinceSharpened < READINGS.trial) this.patience *= BACK_OFF;
    this.sinceSharpened = Infinity;
    if (step === 0) this.sharpFps = fps;

    if (step < SOFTEST) {
      const next = fps < SHARE.farOff * this.aim ? SOFTEST : step + 1;
      this.change(next, isBelow(level, wanted) ? level : wanted);
    } else if (fps < UNPLAYABLE_FPS) {
      this.change(LAST_RESORT, this.fallsTo);
    } else if (this.fallsTo === level && fps < CLEARLY * this.sharpFps && CLEARLY * fps > this.sharpFps) {
      // Pixels are not what holds this device back, so it may as well have them.
      this.settledFor = fps;
      this.change(0, level);
    } else {
      this.change(step, this.fallsTo);
    }
  }

  private raise(): void {
    const { level, step, wanted } = this.pace;
    if (step > 0 && this.fullReadings >= this.patience) {
      this.fullReadings = this.sinceSharpened = 0;
      this.change(step - 1, wanted);
    }
    const isProven = step === 0 && this.fullReadings >= READINGS.proving && this.aim >= PROVING_HZ;
    const isUntroubled = wanted === level && this.patience === READINGS.full && this.settledFor === Infinity;
    if (this.terms.mayRise && isProven && isUntroubled) this.change(0, LEVEL_ABOVE[level]);
  }

  private change(step: number, wanted: Pace['level']): void {
    if (step === this.pace.step && wanted === this.pace.wanted) return;
    this.pace = { ...this.pace, step, wanted };
    this.onChange(this.pace);
  }
}
