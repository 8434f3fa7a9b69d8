import { Vector3 } from 'three';
import { clamp, damp, wrapAngle } from '@/maths/scalar';

/** A number that is eased twice, so that it starts as gently as it stops. Given infinite seconds, it arrives. */
export class Eased {
  value = 0;
  private leading = 0;

  toward(goal: number, rate: number, seconds: number): number {
    this.leading = damp(this.leading, goal, rate, seconds);
    return (this.value = damp(this.value, this.leading, rate, seconds));
  }

  /** For an angle: the short way round, at no more than `fastest` radians a second. */
  roundTo(goal: number, rate: number, fastest: number, seconds: number): number {
    const turn = damp(0, wrapAngle(goal - this.leading), rate, seconds);
    this.leading += clamp(turn, -fastest * seconds, fastest * seconds);
    return (this.value = damp(this.value, this.leading, 2 * rate, seconds));
  }
}

/** The same for a point. */
export class EasedPoint {
  readonly value = new Vector3();
  private readonly leading = new Vector3();

  toward(goal: Vector3, rate: number, seconds: number): Vector3 {
    const share = damp(0, 1, rate, seconds);
    return this.value.lerp(this.leading.lerp(goal, share), share);
  }
}
