import { Bone } from 'three';
import { BOTH_SIDES, REST, SWORD, TRUNK } from './joints';

/** The joints that hair and cape hang from, or keep clear of. */
const JOINTS = [
  ...Object.values(TRUNK),
  SWORD,
  ...BOTH_SIDES.flatMap(({ arm, forearm, thigh, shin, foot }) => [arm, forearm, thigh, shin, foot]),
];

/** Her body as it was at a moment between two frames, for a step of the springs that falls there. */
export class BodyBetweenFrames {
  readonly bones = REST.map(() => new Bone());
  private readonly last = REST.map(() => new Bone());

  constructor(private readonly now: readonly Bone[]) {}

  /** From 0, at the last frame, to 1, at this one. */
  place(share: number): void {
    const { bones, last, now } = this;
    for (const joint of JOINTS) {
      bones[joint].position.lerpVectors(last[joint].position, now[joint].position, share);
      bones[joint].quaternion.slerpQuaternions(last[joint].quaternion, now[joint].quaternion, share);
    }
  }

  endFrame(): void {
    for (const joint of JOINTS) {
      this.last[joint].position.copy(this.now[joint].position);
      this.last[joint].quaternion.copy(this.now[joint].quaternion);
    }
  }
}
