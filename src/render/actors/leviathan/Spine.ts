import { Matrix4, Quaternion, Vector3 } from 'three';

/** Everything ahead of this x is skull, and does not bend. */
export const NAPE = 15;
/** In the form's units, of which it is 100 long to the base of the tail. The backbone runs on, to carry flukes and streamer. */
export const LINK = 2.5;
export const TIP = 122.5;
export const JOINTS = (TIP - NAPE) / LINK + 1;
export const TAIL_JOINT = (100 - NAPE) / LINK;
/** How much of its roll a level body loses from each joint to the next. */
const RIGHTING = 0.45;

/** Radians, at one joint. */
const TIGHTEST_BEND = 0.7;

const UP = new Vector3(0, 1, 0);
const [aft, back, side, crossing, ahead, behind] = Array.from({ length: 6 }, () => new Vector3());
const basis = new Matrix4();
const swing = new Quaternion();

/** The backbone, in the world. glsl/spine.glsl carries the model on it. */
export class Spine {
  readonly snout = new Vector3();
  readonly joints = Array.from({ length: JOINTS }, () => new Vector3());
  /** From the form's axes to the world's. */
  readonly turns = Array.from({ length: JOINTS }, () => new Quaternion());
  readonly uniforms = {
    uJoints: { value: this.joints },
    uTurns: { value: new Float32Array(JOINTS * 4) },
    /** The length of one of the form's units. */
    uUnit: { value: 1 },
  };

  /** Lays it along a path that starts at the snout, whose second point the skull aims at. It runs straight on past the end. */
  lay(path: readonly Vector3[], length: number): void {
    const { snout, joints } = this;
    const unit = (this.uniforms.uUnit.value = length / 100);
    snout.copy(path[0]);
    joints[0]
      .subVectors(path[1], snout)
      .setLength(NAPE * unit)
      .add(snout);
    behind.copy(joints[0]);
    let next = 2;
    for (let index = 1; index < JOINTS; index++) {
      let left = LINK * unit;
      for (; next < path.length - 1 && behind.distanceTo(path[next]) < left; next++) {
        left -= behind.distanceTo(path[next]);
        behind.copy(path[next]);
      }
      if (next === path.length - 1) aft.subVectors(path[next], path[next - 1]);
      else aft.subVectors(path[next], behind);
      joints[index].copy(behind.add(aft.setLength(left)));
    }
    this.unkink(LINK * unit);
  }

  /** Where the path doubles back, the backbone swings wide and rejoins it. */
  private unkink(link: number): void {
    const { snout, joints } = this;
    ahead.subVectors(joints[0], snout).normalize();
    for (let index = 1; index < JOINTS; index++) {
      aft.subVectors(joints[index], joints[index - 1]).normalize();
      crossing.crossVectors(ahead, aft);
      if (aft.dot(ahead) < Math.cos(TIGHTEST_BEND))
        aft.copy(ahead).applyAxisAngle(crossing.normalize(), TIGHTEST_BEND);
      // What was laid under water stays down, since the skiff may be above it.
      const drop = (joints[index].y - joints[index - 1].y) / link;
      if (Math.max(joints[index].y, joints[index - 1].y) < 0 && aft.y > drop) aft.setY(drop).normalize();
      joints[index].copy(joints[index - 1]).addScaledVector(aft, link);
      ahead.copy(aft);
    }
  }

  /** Turns each joint along the backbone with the least twist, and with its back uppermost wherever it lies level. */
  orient(up = UP): void {
    const { snout, joints, turns } = this;
    ahead.subVectors(joints[0], snout).normalize();
    back.copy(up).projectOnPlane(ahead).normalize();
    for (let index = 0; index < JOINTS; index++) {
      if (index === 0) aft.copy(ahead);
      else aft.subVectors(joints[Math.min(index + 1, JOINTS - 1)], joints[index - 1]).normalize();
      back.applyQuaternion(swing.setFromUnitVectors(ahead, aft));
      const level = 1 - aft.dot(up) ** 2;
      back.applyAxisAngle(aft, RIGHTING * level * level * crossing.crossVectors(back, up).dot(aft));
      const turn = turns[index].setFromRotationMatrix(
        basis.makeBasis(aft, back, side.crossVectors(aft, back)),
      );
      // The shader blends neighbours, which must therefore be of one sign.
      if (index > 0 && turn.dot(turns[index - 1]) < 0) turn.set(-turn.x, -turn.y, -turn.z, -turn.w);
      turn.toArray(this.uniforms.uTurns.value, index * 4);
      ahead.copy(aft);
    }
  }
}
