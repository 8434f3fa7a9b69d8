import { Box3, Frustum, Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import type { Viewpoint } from '../medium/Viewpoint';
import type { Patch } from './patches';

/** How far the eye may move and turn (in radians), and the lens or the sight change, before the patches are chosen again. */
const SLACK = { metres: 0.6, turn: 0.06, share: 0.04 };
/** The lens that chooses is this much wider than the eye's, and each patch these metres larger, to allow for that and for sway. */
const MARGIN = { lens: 1.25, metres: 1 };
/** Ground that is this near may have been sunk into view from above. */
const SINKING_RANGE = 9;

const [lens, bounds] = [new Matrix4(), new Box3()];

/** What can be seen from about where the eye is. */
export class Sight {
  private readonly view = new Frustum();
  private readonly eye = new Vector3();
  private readonly forward = new Vector3();
  /** The range, and the lens's two scales. */
  private readonly measures = [0, 0, 0];

  forget(): void {
    this.measures.fill(0);
  }

  /** Returns whether it has changed. */
  follow(camera: PerspectiveCamera, { eye, forward }: Viewpoint, range: number): boolean {
    const { elements } = lens.copy(camera.projectionMatrix);
    const measures = [range, elements[0], elements[5]];
    const holds =
      eye.distanceTo(this.eye) < SLACK.metres &&
      forward.distanceTo(this.forward) < SLACK.turn &&
      measures.every((now, index) => Math.abs(this.measures[index] / now - 1) < SLACK.share);
    if (holds) return false;
    this.eye.copy(eye);
    this.forward.copy(forward);
    Object.assign(this.measures, measures);
    elements[0] /= MARGIN.lens;
    elements[5] /= MARGIN.lens;
    this.view.setFromProjectionMatrix(lens.multiply(camera.matrixWorldInverse));
    return true;
  }

  /** Writes the values of the patches in sight, nearest first, and returns how many there are. */
  gather(patches: readonly Patch[], out: { set(values: ArrayLike<number>, offset: number): void }): number {
    const seen: { patch: Patch; away: number }[] = [];
    for (const patch of patches) {
      const away = patch.bounds.distanceToPoint(this.eye);
      if (away > Math.min(patch.range + SLACK.metres, this.measures[0] + MARGIN.metres)) continue;
      bounds.copy(patch.bounds).expandByScalar(MARGIN.metres);
      if (away < SINKING_RANGE) bounds.min.y = Math.min(bounds.min.y, this.eye.y - 1);
      if (this.view.intersectsBox(bounds)) seen.push({ patch, away });
    }
    let count = 0;
    for (const { patch } of seen.sort((one, other) => one.away - other.away)) {
      out.set(patch.values, count);
      count += patch.values.length;
    }
    return count;
  }
}
