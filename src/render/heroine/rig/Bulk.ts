import { type Bone, Line3, Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import { point } from '../sculpt/shapes';
import { toOuter } from './bones';
import { BOTH_SIDES, REST, TRUNK } from './joints';
import { swordPath } from './measures';

/** A place on her at rest, the joint that carries it, and her radius there. */
type End = readonly [joint: number, rest: Vector3, radius: number];

const { pelvis, chest, head } = TRUNK;
const atJoint = (joint: number, radius: number): End => [joint, REST[joint], radius];

const CAPSULES: readonly (readonly [End, End])[] = [
  [
    [head, point(0, 1.62, -0.025), 0.075],
    [chest, point(0, 1.44, -0.012), 0.05],
  ],
  [
    [chest, point(0.11, 1.36, -0.014), 0.07],
    [chest, point(-0.11, 1.36, -0.014), 0.07],
  ],
  [
    [pelvis, swordPath(0.3), 0.03],
    [pelvis, swordPath(1), 0.045],
  ],
  ...BOTH_SIDES.flatMap(({ side, arm, forearm, thigh, shin, foot }): [End, End][] => [
    [
      [chest, point(side * 0.045, 1.31, 0.005), 0.095],
      [pelvis, point(side * 0.02, 1.08, 0), 0.095],
    ],
    [
      [pelvis, point(side * 0.045, 0.98, -0.005), 0.145],
      [thigh, point(side * 0.083, 0.72, -0.01), 0.17],
    ],
    [atJoint(arm, 0.05), atJoint(forearm, 0.04)],
    [atJoint(shin, 0.07), atJoint(foot, 0.06)],
  ]),
];

const [nearest, away] = [new Vector3(), new Vector3()];

/** Her body, skirt and sword as tapered capsules, which hair and cape stay out of. */
export class Bulk {
  private readonly axes = CAPSULES.map(() => new Line3());

  constructor(private readonly bones: readonly Bone[]) {}

  follow(): void {
    for (let index = 0; index < CAPSULES.length; index++) {
      this.place(this.axes[index].start, CAPSULES[index][0]);
      this.place(this.axes[index].end, CAPSULES[index][1]);
    }
  }

  pushOut(point: Vector3, clearance: number): void {
    for (let index = 0; index < CAPSULES.length; index++) {
      const along = this.axes[index].closestPointToPointParameter(point, true);
      const radius = lerp(CAPSULES[index][0][2], CAPSULES[index][1][2], along) + clearance;
      away.subVectors(point, this.axes[index].at(along, nearest));
      if (away.lengthSq() < radius * radius) point.addVectors(nearest, away.setLength(radius));
    }
  }

  private place(out: Vector3, end: End): void {
    toOuter(this.bones[end[0]], out.subVectors(end[1], REST[end[0]]));
  }
}
