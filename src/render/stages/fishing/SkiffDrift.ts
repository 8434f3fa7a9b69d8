import type { Object3D, Vector3 } from 'three';
import { advance, bearing, distance } from '@/game/space/body';
import { damp, smoothstep } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import { rightOf } from './camera/sideOn';

/** Metres from the sight line at which the skiff no longer hides the angler. */
const CLEAR = SKIFF.bow + 0.5;
const RATE = 7;

/** Seen side on, a moored skiff may hide an angler who wades. It is drawn as if it had drifted aside, away from her line. */
export class SkiffDrift {
  private metres = 0;
  private heading = 0;

  /** Call it once the skiff is floated. `share` is how far the picture is side on. */
  apply(
    skiff: Object3D,
    eye: Vector3,
    angler: Vector3,
    focus: Vector3,
    share: number,
    seconds: number,
  ): void {
    const sight = bearing(eye, angler);
    const away = rightOf(angler, focus, sight) > 0 ? -1 : 1;
    const aside = away * rightOf(angler, skiff.position, sight);
    const before = rightOf(skiff.position, angler, sight - Math.PI / 2);
    const inTheWay =
      smoothstep(-0.5, 0.5, before) *
      smoothstep(-1.4 * CLEAR, -0.7 * CLEAR, aside) *
      Number(before < distance(eye, angler));
    if (share > 0) this.heading = sight + Math.PI / 2;
    this.metres = damp(this.metres, share * inTheWay * away * Math.max(CLEAR - aside, 0), RATE, seconds);
    advance(skiff.position, this.heading, this.metres);
    skiff.updateMatrixWorld();
  }
}
