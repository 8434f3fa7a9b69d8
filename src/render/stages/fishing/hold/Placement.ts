import { Box3, Quaternion, Vector3 } from 'three';
import type { KeyPose } from '@/render/actors/heroine/motion/keyPose';
import { setTurn } from '@/render/actors/heroine/rig/bones';
import type { Triple } from '@/render/actors/heroine/sculpt/shapes';
import type { CatchShape } from './CatchShape';
import type { Drape } from './Drape';

/** Radians of yaw that point a snout to the angler's left. */
export const HEAD_LEFT = -Math.PI / 2;

/** Metres. A stouter rod would take in the angler herself. */
const STOUTEST = 0.16;

export const boundsOf = (points: Vector3[]): Box3 => new Box3().setFromPoints(points);

/** The index of the point that scores most. */
export function bestOf(points: readonly Vector3[], score: (point: Vector3, index: number) => number): number {
  const scores = points.map(score);
  return scores.indexOf(Math.max(...scores));
}

/** A fish, draped and turned, somewhere in the angler's frame. Its points are those of its shape, in the same order. */
export class Placement {
  readonly position = new Vector3();
  readonly quaternion: Quaternion;
  readonly skin: Vector3[];
  readonly whole: Vector3[];

  constructor(
    readonly shape: CatchShape,
    readonly drape: Drape,
    turn: Triple,
  ) {
    this.quaternion = setTurn(new Quaternion(), ...turn);
    this.whole = shape.whole.map((point) => this.place(point));
    this.skin = this.whole.slice(0, shape.skin.length);
  }

  /** The one that is the higher and the nearer to the picture. */
  get eye(): Vector3 {
    const eyes = this.shape.eyes.map((eye) => this.place(eye));
    return eyes[bestOf(eyes, ({ y, z }) => y + z)];
  }

  /** The rod that stands for it when it shades her. */
  get load(): KeyPose['load'] {
    const { axis } = this.drape;
    const bounds = boundsOf(this.shape.skin);
    const size = bounds.getSize(new Vector3());
    const through = [0.16, 0.45, 0.85].map((share) => {
      const own = bounds.getCenter(new Vector3());
      own[axis] = bounds.min[axis] + share * size[axis];
      return this.place(own).toArray();
    });
    return { through, radius: Math.min(0.46 * Math.max(size.y, axis === 'z' ? size.x : size.z), STOUTEST) };
  }

  place(own: Vector3): Vector3 {
    return this.drape.bend(own.clone()).applyQuaternion(this.quaternion).add(this.position);
  }

  way(x: number, y: number, z: number): Triple {
    return new Vector3(x, y, z).applyQuaternion(this.quaternion).toArray();
  }

  move(x: number, y: number, z: number): void {
    const shift = new Vector3(x, y, z);
    for (const point of [this.position, ...this.whole]) point.add(shift);
  }
}
