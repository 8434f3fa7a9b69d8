import { type Bone, Quaternion, Vector3, Vector4 } from 'three';
import { damp } from '@/maths/scalar';
import { attach } from './bones';
import { DIGITS } from './digits';
import type { HandShape } from './handShapes';
import type { Limbs } from './joints';
import { AXIS } from './measures';

/** How fast a hand opens and closes, a second. */
const RATE = 26;

const part = new Vector4();
const way = new Vector3();
const [turn, bend] = [new Quaternion(), new Quaternion()];

/** A shape that can be blended: the thumb's three ways, then the four fingers. */
const blankShape = (): Vector4[] => Array.from({ length: 7 }, () => new Vector4());

/** The fifteen bones of one hand, which ease from shape to shape. */
export class Fingers {
  private readonly wanted = blankShape();
  private readonly shown = blankShape();
  private shaped = false;

  constructor(
    private readonly bones: readonly Bone[],
    private readonly limbs: Limbs,
  ) {}

  /** Lays a share of a shape over what has been asked for so far. */
  want({ thumb, fingers }: HandShape, share: number): void {
    thumb.forEach(([x, y, z], link) => this.wanted[link].lerp(part.set(x, y, z, 0), share));
    fingers.forEach((bends, finger) => this.wanted[thumb.length + finger].lerp(part.set(...bends), share));
  }

  /** Call it once the wrist is placed. */
  update(seconds: number): void {
    const { shown, limbs } = this;
    const share = this.shaped ? damp(0, 1, RATE, seconds) : 1;
    this.shaped = true;
    shown.forEach((each, index) => each.lerp(this.wanted[index], share));
    for (let link = 0; link < 3; link++) {
      turn.setFromUnitVectors(DIGITS[0].way, way.copy(shown[link]).normalize());
      this.place(0, link, turn.set(turn.x, limbs.side * turn.y, limbs.side * turn.z, turn.w));
    }
    for (let digit = 1; digit < DIGITS.length; digit++) {
      const finger = shown[digit + 2];
      turn.setFromAxisAngle(AXIS.x, -finger.x);
      for (let link = 0; link < 3; link++) {
        bend.setFromAxisAngle(AXIS.z, -limbs.side * finger.getComponent(link + 1));
        this.place(digit, link, turn.multiply(bend));
      }
    }
  }

  private place(digit: number, link: number, fromHand: Quaternion): void {
    const { hand, digits } = this.limbs;
    const bone = attach(this.bones, digits[digit][link], link > 0 ? digits[digit][link - 1] : hand);
    bone.quaternion.multiplyQuaternions(this.bones[hand].quaternion, fromHand);
  }
}
