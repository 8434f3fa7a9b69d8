import { type Bone, Line3, Quaternion, Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import { point } from '../sculpt/shapes';
import { toOuter } from './bones';
import { BOTH_SIDES, REST, SWORD, TRUNK } from './joints';
import { AXIS, swordPath } from './measures';

/** One end of a capsule: the joint that carries it, her radius there, and its place on her at rest. */
interface End {
  joint: number;
  radius: number;
  rest: Vector3;
}

const { pelvis, chest, head } = TRUNK;
const end = (joint: number, radius: number, rest = REST[joint]): End => ({ joint, radius, rest });

const MIDDLE = {
  neck: { from: end(head, 0.075, point(0, 1.62, -0.025)), to: end(chest, 0.05, point(0, 1.44, -0.012)) },
  shoulders: {
    from: end(chest, 0.07, point(0.11, 1.36, -0.014)),
    to: end(chest, 0.07, point(-0.11, 1.36, -0.014)),
  },
};
const SIDES = BOTH_SIDES.map(({ side, arm, forearm, thigh, shin, foot }) => ({
  ribs: {
    from: end(chest, 0.095, point(side * 0.045, 1.31, 0.005)),
    to: end(pelvis, 0.095, point(side * 0.02, 1.08, 0)),
  },
  skirt: {
    from: end(pelvis, 0.135, point(side * 0.045, 0.98, -0.005)),
    to: end(thigh, 0.155, point(side * 0.083, 0.72, -0.01)),
  },
  arm: { from: end(arm, 0.05), to: end(forearm, 0.04) },
  shin: { from: end(shin, 0.07), to: end(foot, 0.06) },
}));
const CAPSULES = [MIDDLE, ...SIDES].flatMap((parts) => Object.values(parts));

/** In the sword's frame. */
const CHAPE = swordPath(1).sub(REST[SWORD]);
const DOWN_SCABBARD = swordPath(1).sub(swordPath(0.4)).normalize();
const OVER_SCABBARD = AXIS.x.clone().cross(DOWN_SCABBARD).normalize();
/** The ramp that the cape rides up: its height over the scabbard, the width of its flat top, and its slope. */
const RAMP = { height: 0.05, top: 0.07, slope: 1.3 };

const [nearest, away] = [new Vector3(), new Vector3()];
const untilt = new Quaternion();

/** Her body and skirt as tapered capsules, which hair and cape stay out of. */
export class BodyColliders {
  private readonly axes = CAPSULES.map(() => new Line3());

  constructor(private readonly bones: readonly Bone[]) {}

  follow(): void {
    for (let index = 0; index < CAPSULES.length; index++) {
      this.place(this.axes[index].start, CAPSULES[index].from);
      this.place(this.axes[index].end, CAPSULES[index].to);
    }
  }

  pushOut(point: Vector3, clearance: number): void {
    for (let index = 0; index < CAPSULES.length; index++) {
      const along = this.axes[index].closestPointToPointParameter(point, true);
      const radius = lerp(CAPSULES[index].from.radius, CAPSULES[index].to.radius, along) + clearance;
      away.subVectors(point, this.axes[index].at(along, nearest));
      if (away.lengthSq() < radius * radius) point.addVectors(nearest, away.setLength(radius));
    }
  }

  /** Lifts cloth that nears the scabbard up and over it. Pushed merely aside, it would part round the point. */
  drapeOverSword(point: Vector3): void {
    const { position, quaternion } = this.bones[SWORD];
    away.subVectors(point, position).applyQuaternion(untilt.copy(quaternion).invert()).sub(CHAPE);
    const pastChape = away.dot(DOWN_SCABBARD);
    const inboard = pastChape * DOWN_SCABBARD.x - away.x;
    const height =
      RAMP.height - RAMP.slope * (Math.max(inboard - RAMP.top, 0) + Math.max(pastChape - RAMP.top, 0));
    const lift = height - away.dot(OVER_SCABBARD);
    if (lift > 0) point.addScaledVector(nearest.copy(OVER_SCABBARD).applyQuaternion(quaternion), lift);
  }

  private place(out: Vector3, { joint, rest }: End): void {
    toOuter(this.bones[joint], out.subVectors(rest, REST[joint]));
  }
}
