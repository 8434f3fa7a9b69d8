import { Vector3 } from 'three';
import { clamp, lerp } from '@/maths/scalar';
import { RodRig } from '@/render/actors/rod/RodRig';
import type { HeroineCue } from './cue';
import { Animator } from './motion/Animator';
import { Surroundings } from './motion/Surroundings';
import { Body } from './rig/Body';
import { flatSkeleton } from './rig/bones';
import { Drapery } from './rig/Drapery';
import { Hands } from './rig/Hands';
import { type Limbs, LEFT, REST, RIGHT, TRUNK } from './rig/joints';
import { Oar } from './rig/Oar';

/** Every bone of hers and of what she carries, moved by the cue. It draws nothing. */
export class HeroineRig {
  readonly around = new Surroundings();
  readonly animator = new Animator();
  readonly skeleton = flatSkeleton(REST, this.around.frame);
  readonly rod = new RodRig(this.around.frame);
  readonly oar = new Oar(this.around.frame);
  readonly waterline = [new Vector3(), new Vector3()] as const;
  private readonly body = new Body(this.skeleton.bones);
  private readonly hands = new Hands(this.skeleton.bones);
  private readonly drapery = new Drapery(this.skeleton.bones, this.oar);
  private keyWeight = 0;

  /** `eye` is where the camera is. */
  update(cue: HeroineCue, seconds: number, eye?: Vector3): void {
    const { around, animator } = this;
    const { pose } = animator;
    const weight = cue.keyPose ? cue.keyWeight : 0;
    const key = weight > 0 ? cue.keyPose : null;
    around.update(cue, seconds);
    if (eye) around.watchFrom(eye);
    animator.update(cue, around, seconds);
    this.body.solve(pose, around, animator.climber, key, weight);
    this.oar.place(around, pose.onOar, animator.stroke);
    this.hands.solve(animator, this.oar.hold, key, weight);
    this.hands.shape(animator, key, weight, seconds);
    if (key) animator.expression.wear(key, weight, this.skeleton.bones[TRUNK.head]);
    pose.arc *= 1 - weight;
    this.rod.update(this.hands.rod, cue.lineEnd && around.lineEnd, animator, seconds);
    this.rod.showLure(cue.showsLure);
    if (cue.still && weight !== this.keyWeight) this.drapery.hangAfresh();
    this.keyWeight = weight;
    this.drapery.veer(animator.attention.sideOn, key?.wind, weight);
    this.drapery.update(
      around,
      cue.still ? 0 : lerp(pose.wind, 1, key?.wind ? weight : 0),
      animator.time,
      seconds,
    );
    this.crossWater(this.waterline[0], LEFT);
    this.crossWater(this.waterline[1], RIGHT);
  }

  private crossWater(out: Vector3, { thigh, shin, foot }: Limbs): void {
    const { waterLevel, frame } = this.around;
    const { bones } = this.skeleton;
    const knee = bones[shin].position;
    const end = bones[knee.y < waterLevel ? thigh : foot].position;
    out
      .lerpVectors(knee, end, clamp((waterLevel - knee.y) / (end.y - knee.y || 1)))
      .applyMatrix4(frame.matrix)
      .setY(0);
  }
}
