import { type Bone, Line3, Quaternion, Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import { point } from '../sculpt/shapes';
import { toOuter } from './bones';
import { BOTH_SIDES, REST, TRUNK } from './joints';
import { AXIS, swordPath } from './measures';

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

  ...BOTH_SIDES.flatMap(({ side, arm, forearm, thigh, shin, foot }): [End, End][] => [
    [
      [chest, point(side * 0.045, 1.31, 0.005), 0.095],
      [pelvis, point(side * 0.02, 1.08, 0), 0.095],
    ],
    [
      [pelvis, point(side * 0.045, 0.98, -0.005), 0.135],
      [thigh, point(side * 0.083, 0.72, -0.01), 0.155],
    ],
    [atJoint(arm, 0.05), atJoint(forearm, 0.04)],
    [atJoint(shin, 0.07), atJoint(foot, 0.06)],
  ]),
];

/** In her pelvis's frame.  */
const CHAPE = swordPath(1).sub(REST[pelvis]);
const DOWN_SCABBARD = swordPath(1).sub(swordPath(0.4)).normalize();
const OVER_SCABBARD = AXIS.x.clone().cross(DOWN_SCABBARD).normalize();
/** The ramp that the cape rides up: its height over the scabbard, the width of its flat top, and its slope. */
const RAMP = { height: 0.05, top: 0.07, slope: 1.3 };

const [nearest, away] = [new Vector3(), new Vector3()];
const untilt = new Quaternion();

/** Her body and skirt as tapered capsules, which hair and cape stay out of. */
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

  /** Lifts cloth that nears the scabbard up and over it. Pushed merely aside, it would part round the point. */
  drapeOverSword(point: Vector3): void {
    const { position, quaternion } = this.bones[pelvis];
    away.subVectors(point, position).applyQuaternion(untilt.copy(quaternion).invert()).sub(CHAPE);
    const pastChape = away.dot(DOWN_SCABBARD);
    const inboard = pastChape * DOWN_SCABBARD.x - away.x;
    const height =
      RAMP.height - RAMP.slope * (Math.max(inboard - RAMP.top, 0) + Math.max(pastChape - RAMP.top, 0));
    const lift = height - away.dot(OVER_SCABBARD);
    if (lift > 0) point.addScaledVector(nearest.copy(OVER_SCABBARD).applyQuaternion(quaternion), lift);
  }

  private place(out: Vector3, end: End): void {
    toOuter(this.bones[end[0]], out.subVectors(end[1], REST[end[0]]));
  }
}
