import { Vector2 } from 'three';
import { Random } from '@/maths/random';
import { clamp, damp, smoothstep } from '@/maths/scalar';

const BLINK = { closing: 0.07, opening: 0.16, soonest: 2, latest: 5.5 };

/** What her face is doing. Each part runs from 0 to 1, and her gaze from -1 to 1, to her left and up. */
export class Expression {
  readonly gaze = new Vector2();
  blink = 0;
  strain = 0;
  private readonly random = new Random(3);
  private sinceBlink = -3;

  update(strain: number, still: boolean, seconds: number): void {
    this.strain = damp(this.strain, clamp(strain), 8, seconds);
    this.sinceBlink += seconds;
    if (still || this.sinceBlink > BLINK.opening)
      this.sinceBlink = -this.random.between(BLINK.soonest, BLINK.latest);
    // A slow frame would hold her eyes shut for as long as it lasts.
    const brief = seconds < BLINK.opening;
    this.blink = brief
      ? smoothstep(-BLINK.closing, 0, this.sinceBlink) * smoothstep(BLINK.opening, 0.02, this.sinceBlink)
      : 0;
  }
}
