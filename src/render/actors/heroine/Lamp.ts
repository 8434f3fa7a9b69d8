import { type Bone, type Camera, Color, type Matrix4, Vector3 } from 'three';
import { damp, lerp, smoothstep } from '@/maths/scalar';
import { lightUniforms } from '@/render/environment/lake/lakeMaterial';
import type { HeroineCue } from './cue';
import type { HeroineRig } from './HeroineRig';
import { toOuter } from './rig/bones';
import { BOTH_SIDES, REST, TRUNK } from './rig/joints';
import { AXIS, HEAD_CENTRE } from './rig/measures';

const FLAME = new Color(1.1, 0.74, 0.42);
/** Metres from her chest, metres over it, and radians round from the eye. */
const STANDS = { off: 1.5, above: 0.45, round: 0.75 };
/** The parts of the rim's way: from behind her, from the side away from the flame, from above, and from the true moon. */
const RIM = { behind: 0.45, aside: 0.8, above: 0.45, moon: 0.25 };
/** The flame changes sides only once she faces this clearly to the other, and then at this rate a second. */
const CHANGE = { past: 0.25, rate: 2.5 };

/** The uniforms of `#include <heroine/lamp>`, shared by the angler, what she holds and the skiff. */
export const lampUniforms = {
  uKeyAt: { value: new Vector3(0, 1, 0) },
  uKeyLight: { value: FLAME.clone() },
  uKeyReach: { value: STANDS.off },
  uHem: { value: new Vector3() },
  uCollar: { value: new Vector3() },
  uHead: { value: new Vector3() },
  uLoad: { value: Array.from({ length: 3 }, () => new Vector3()) },
  uLoadRadius: { value: 0 },
  uForearms: { value: Array.from({ length: 4 }, () => new Vector3()) },
  uCloseShade: { value: 0 },
  uRimFrom: { value: new Vector3(0, 0, -1) },
};

/** The points of her from which the shader works out her shadow. */
const SHADOW = [
  { uniform: lampUniforms.uHem, joint: TRUNK.pelvis, rest: new Vector3(0, 0.85, 0) },
  { uniform: lampUniforms.uCollar, joint: TRUNK.chest, rest: new Vector3(0, 1.3, 0) },
  { uniform: lampUniforms.uHead, joint: TRUNK.head, rest: HEAD_CENTRE },
];

const FOREARMS = BOTH_SIDES.flatMap(({ forearm, hand }) => [forearm, hand]);

const [chest, toEye, across, keyed] = Array.from({ length: 4 }, () => new Vector3());

/**
 * A warm flame on one side of the angler, and the moon on the other. As on a stage, the flame is cheated round to the
 * side of the picture that she faces, so that her face reads from every camera.
 */
export class Lamp {
  /** 1 with the flame on the right of the picture, and -1 on the left. */
  private wantedSide = -1;
  private side?: number;

  update(cue: HeroineCue, { around, skeleton }: HeroineRig, camera: Camera, seconds: number): void {
    const { uKeyAt, uKeyReach, uRimFrom } = lampUniforms;
    const toWorld = around.frame.matrix;
    chest.copy(skeleton.bones[TRUNK.chest].position).applyMatrix4(toWorld);
    for (const { uniform, joint, rest } of SHADOW)
      toOuter(skeleton.bones[joint], uniform.value.subVectors(rest, REST[joint])).applyMatrix4(toWorld);
    this.shadeFromLoad(cue, skeleton.bones, toWorld);
    toEye.subVectors(camera.position, chest).setY(0).normalize();
    across.crossVectors(AXIS.y, toEye);
    const facing = keyed.copy(AXIS.z).transformDirection(toWorld).dot(across);
    // Backlit, she has the rim on the moon's own side.
    const asked = lerp(facing, -Math.sign(lightUniforms.uMoon.value.dot(across)), cue.backlight ** 2);
    if (Math.abs(asked) > CHANGE.past) this.wantedSide = Math.sign(asked);
    this.side = cue.still
      ? this.wantedSide
      : damp(this.side ?? this.wantedSide, this.wantedSide, CHANGE.rate, seconds);

    const flame = uKeyAt.value.copy(toEye).applyAxisAngle(AXIS.y, this.side * STANDS.round);
    flame.multiplyScalar(STANDS.off).add(chest).y += STANDS.above;
    if (cue.keyPose?.lamp) flame.lerp(keyed.fromArray(cue.keyPose.lamp).applyMatrix4(toWorld), cue.keyWeight);
    uKeyReach.value = flame.distanceTo(chest);
    const flameSide = keyed.subVectors(flame, chest).normalize().dot(across) / Math.sin(STANDS.round);
    uRimFrom.value
      .set(0, RIM.above, 0)
      .addScaledVector(toEye, -RIM.behind)
      .addScaledVector(across, -RIM.aside * flameSide)
      .addScaledVector(lightUniforms.uMoon.value, RIM.moon)
      .normalize();
  }

  /** While she holds a catch she is seen closely, and it and her arms shade her. */
  private shadeFromLoad({ keyPose, keyWeight }: HeroineCue, bones: readonly Bone[], toWorld: Matrix4): void {
    const { uLoad, uLoadRadius, uForearms, uCloseShade } = lampUniforms;
    const load = keyPose?.load;
    uCloseShade.value = load ? smoothstep(0.8, 1, keyWeight) : 0;
    if (!load) return;
    uLoadRadius.value = load.radius;
    load.through.forEach((at, index) => uLoad.value[index].fromArray(at).applyMatrix4(toWorld));
    FOREARMS.forEach((joint, index) =>
      uForearms.value[index].copy(bones[joint].position).applyMatrix4(toWorld),
    );
  }
}
