import { type PerspectiveCamera, Vector3 } from 'three';
import type { Fight } from '@/game/fight/types';
import { clamp, damp } from '@/maths/scalar';
import { humOf, slackOf } from '@/play/view/lineLoad';

/** The length of line that takes part, in ranges, so that a belly is in the picture however far off the rod is. Its depth is a share of that. */
const BELLY = { span: 1.1, depth: 0.15 };
/** In ranges, and radians a second. */
const HUM = { width: 0.0035, waves: 5, pace: 83 };
/** Each a second. Slack gathers slowly, and is snatched straight. */
const RATES = { slackens: 4, tightens: 14 };

const ahead = new Vector3();

/** The belly and the hum of the line under water, in a fight. */
export class LineShape {
  private readonly across = new Vector3();
  private slack = 0;
  private span = 1;
  private belly = 0;
  private hum = 0;

  update(
    fight: Fight | null,
    foot: Vector3,
    head: Vector3,
    eye: PerspectiveCamera,
    time: number,
    seconds: number,
  ): void {
    const wanted = fight ? slackOf(fight) : 0;
    this.slack = damp(this.slack, wanted, wanted > this.slack ? RATES.slackens : RATES.tightens, seconds);
    const range = eye.position.distanceTo(foot);
    this.span = Math.max(Math.min(BELLY.span * range, foot.distanceTo(head)), 1e-3);
    const { y } = this.across.subVectors(head, foot).cross(eye.getWorldDirection(ahead)).normalize();
    // It sags, so it changes sides as the fish passes under the rod.
    this.belly = BELLY.depth * this.span * this.slack * clamp(-12 * y, -1, 1);
    this.hum = fight ? HUM.width * range * humOf(fight) * Math.sin(time * HUM.pace) : 0;
  }

  readonly stray = (point: Vector3, metres: number): void => {
    const share = Math.min(metres / this.span, 1);
    const bellied = 6.75 * share * (1 - share) ** 2;
    point.addScaledVector(
      this.across,
      this.belly * bellied + this.hum * Math.sin(Math.PI * HUM.waves * share),
    );
  };
}
