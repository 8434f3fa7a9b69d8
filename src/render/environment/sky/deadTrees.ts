import type { BufferGeometry } from 'three';
import { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { ribbonTriangles } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import type { Treeline } from '@/render/environment/lake/looks/types';

/** Degrees added to each side of a limb, for its soft edge. */
const FRINGE = 0.15;
const TRUNK_JOINTS = 7;
const BOUGH_JOINTS = 3;
/** A trunk's half-width at its foot, as a share of its height. */
const STOUTNESS = 0.028;

/** Degrees: where it starts, how long and thick it is. `lean` is in radians from upright. */
interface Limb {
  bearing: number;
  elevation: number;
  lean: number;
  length: number;
  halfWidth: number;
}

class Thicket {
  /** A trait is degrees from the limb's middle, its half-width, and its haze. */
  readonly builder = new MeshBuilder({ position: 3, trait: 3 });
  private readonly random = new Random(31);

  plant({ count, height, haze, clearing }: Treeline): void {
    const { random } = this;
    for (let i = 0; i < count; i++) {
      const length = height * random.between(0.45, 1.1);
      // Kept off the panorama's seam by the reach of its boughs.
      const offMoon = lerp(clearing, 180 - 0.3 * length, (i + random.next()) / count);
      const trunk = {
        bearing: i % 2 ? offMoon : -offMoon,
        elevation: 0,
        lean: random.between(-0.1, 0.1),
        length,
      };
      this.grow({ ...trunk, halfWidth: length * STOUTNESS * random.between(0.8, 1.4) }, haze, 0);
    }
  }

  private grow(limb: Limb, haze: number, order: number): void {
    const { random } = this;
    const joints = order === 0 ? TRUNK_JOINTS : BOUGH_JOINTS;
    let { bearing, elevation, lean } = limb;
    let last: number | undefined;
    for (let joint = 0; joint <= joints; joint++) {
      const grown = joint / joints;
      const halfWidth = limb.halfWidth * (1 - 0.88 * grown) * (order + joint === 0 ? 1.7 : 1);
      last = this.addJoint({ ...limb, bearing, elevation, lean, halfWidth }, haze, last);
      for (const side of [-1, 1]) {
        if (order === 2 || grown < 0.25 || grown === 1 || !random.chance(0.48)) continue;
        const length = limb.length * random.between(0.25, 0.55) * (1.15 - 0.7 * grown);
        this.grow(
          {
            bearing,
            elevation,
            lean: lean + side * random.between(0.6, 1.45),
            length,
            halfWidth: halfWidth * 0.55,
          },
          haze,
          order + 1,
        );
      }
      bearing += (Math.sin(lean) * limb.length) / joints;
      elevation += (Math.cos(lean) * limb.length) / joints;
      lean = lean * 0.8 + random.between(-1, 1) * (order === 0 ? 0.1 : 0.45);
    }
  }

  /** Joins on to the joint whose first vertex is `last`, and returns its own. */
  private addJoint({ bearing, elevation, lean, halfWidth }: Limb, haze: number, last?: number): number {
    const first = this.builder.count;
    if (last !== undefined) this.builder.addTriangles('main', ribbonTriangles(last, first));
    for (const across of [-halfWidth - FRINGE, halfWidth + FRINGE]) {
      this.builder.addVertex({
        position: [bearing + across * Math.cos(lean), elevation - across * Math.sin(lean), 0],
        trait: [across, halfWidth, haze],
      });
    }
    return first;
  }
}

/** Bare trees as ribbons, in degrees of bearing and elevation. */
export function createDeadTrees(treelines: readonly Treeline[]): BufferGeometry {
  const thicket = new Thicket();
  for (const treeline of treelines) thicket.plant(treeline);
  return toGeometry(thicket.builder);
}
