import { Bone, Vector2 } from 'three';
import { clamp } from '@/maths/scalar';
import { type Leg, placeOf, SPINE } from './joints';

/** Radians that a knee or a hock closes when the leg is folded. */
const FOLD = { fore: -1.9, hind: 0.8 };
const ORIGIN = new Vector2();

const lower = new Vector2();
const span = new Vector2();

/** The three bones of one leg. It works in the trunk's side view, with x ahead and y up. */
export class Limb {
  readonly bones: Bone[];
  private readonly top: Vector2;
  private readonly segments: Vector2[];

  constructor(
    readonly leg: Leg,
    trunk: Bone,
  ) {
    const joints = [SPINE.trunk.joint, ...leg.joints].map((joint) => new Vector2(...joint));
    const offsets = joints.slice(1).map((joint, index) => joint.clone().sub(joints[index]));
    [this.top, ...this.segments] = offsets;
    let parent = trunk;
    this.bones = offsets.slice(0, 3).map(({ x, y }, index) => {
      const bone = new Bone();
      bone.position.copy(placeOf([x, y], index === 0 ? leg.right : 0));
      parent.add(bone);
      return (parent = bone);
    });
  }

  /** Puts the hoof at `hoof`, measured from the trunk's joint, or as near as it goes. `folded` runs from 0 to 1. */
  reach(hoof: Vector2, folded: number): void {
    const { bones, segments } = this;
    const { isFore } = this.leg;
    const fold = folded * (isFore ? FOLD.fore : FOLD.hind);
    lower.copy(segments[2]).rotateAround(ORIGIN, fold).add(segments[1]);
    span.subVectors(hoof, this.top);
    const upperLength = segments[0].length();
    const cosine =
      (upperLength ** 2 + span.lengthSq() - lower.lengthSq()) / (2 * upperLength * span.length());
    // An elbow points back, and a stifle forward.
    const upperAngle = span.angle() + (isFore ? -1 : 1) * Math.acos(clamp(cosine, -1, 1));
    span.x -= upperLength * Math.cos(upperAngle);
    span.y -= upperLength * Math.sin(upperAngle);
    bones[0].rotation.x = upperAngle - segments[0].angle();
    bones[1].rotation.x = span.angle() - lower.angle() - bones[0].rotation.x;
    bones[2].rotation.x = fold;
  }
}
