import { type Object3D, Vector3 } from 'three';
import { advance, distance } from '@/game/space/body';
import { damp, smoothstep } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import { rightOf } from './camera/sideOn';

/** Metres from the sight line at which the skiff no longer hides the angler. */
const CLEAR = SKIFF.bow + 0.5;
const RATE = 7;

const wanted = new Vector3();

/** Seen side on, a moored skiff may hide an angler who wades. It is drawn as if it had drifted aside, away from her line. */
export class SkiffDrift {
  private readonly drifted = new Vector3();

  /**
   * Call it once the skiff is floated. `share` is how far the picture is side on, and `sight` the heading that the camera
   * will have then. By its heading on the way round, the skiff would be drawn through the angler as she casts.
   */
  apply(
    skiff: Object3D,
    eye: Vector3,
    sight: number,
    angler: Vector3,
    focus: Vector3,
    share: number,
    seconds: number,
  ): void {
    const away = rightOf(angler, focus, sight) > 0 ? -1 : 1;
    const aside = away * rightOf(angler, skiff.position, sight);
    const before = rightOf(skiff.position, angler, sight - Math.PI / 2);
    const inTheWay =
      smoothstep(-0.5, 0.5, before) *
      smoothstep(-1.4 * CLEAR, -0.7 * CLEAR, aside) *
      Number(before < distance(eye, angler));
    advance(wanted.setScalar(0), sight + Math.PI / 2, share * inTheWay * away * Math.max(CLEAR - aside, 0));
    skiff.position.add(this.drifted.lerp(wanted, damp(0, 1, RATE, seconds)));
    skiff.updateMatrixWorld();
  }
}
