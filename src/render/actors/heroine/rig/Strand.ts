import { type Bone, Quaternion, Vector3 } from 'three';
import { toOuter } from './bones';
import { REST } from './joints';

export interface StrandKind {
  /** The joint that it grows from, and how many of its own joints are fixed to that. */
  anchor: number;
  fixed: number;
  /** The pull back to its resting shape at the first free joint, a second squared, and what is left of that at each next one. */
  stiffness: number;
  softening: number;
  /** How fast the air carries it along, a second. */
  drag: number;
  /** How much of the wind goes into waves along it. */
  flutter: number;
  /** Metres that it keeps from her. */
  clearance: number;
}

/** Metres a second. No jerk of hers throws a strand faster. */
const FASTEST = 4;
/** How much of a joint's tug is felt by the one above it. Without it a chain whips. */
const TUG_BACK = 0.7;
const SMOOTHING = 0.12;
const GRAVITY = 7;
/** The share of the wind that it feels at the root, and what is added by the tip and by a flutter. */
const EXPOSURE = { root: 0.35, gain: 1.2, flutter: 0.5 };
/** Radians of ripple from root to tip. */
const RIPPLE_LENGTHS = 7.5;

const [home, link, restLink] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();

/** A chain of joints that swings: a lock of hair, or a column of the cape. */
export class Strand {
  readonly points: Vector3[];
  private readonly velocities: Vector3[];
  private readonly before: Vector3[];
  /** The points as they were a step ago. */
  private readonly earlier: Vector3[];

  constructor(
    private readonly bones: readonly Bone[],
    /** Her body at the moment of the step. */
    private readonly stepped: readonly Bone[],
    private readonly joints: readonly number[],
    readonly kind: StrandKind,
  ) {
    this.points = joints.map(() => new Vector3());
    this.earlier = joints.map(() => new Vector3());
    this.velocities = joints.map(() => new Vector3());
    this.before = joints.map(() => new Vector3());
  }

  /** Begins a step, by fixing its root to her, or with `whole` all of it. */
  pin(whole: boolean): void {
    this.points.forEach((point, index) => {
      this.earlier[index].copy(point);
      if (whole || index < this.kind.fixed) this.homeOf(point, index);
    });
  }

  /** Falls and blows, then restores the length of each link. `ripple` is the phase of a wave that runs down it in the wind. */
  drift(wind: Vector3, ripple: number, seconds: number): void {
    const { points, velocities, kind } = this;
    const windSpeed = wind.length();
    let stiffness = kind.stiffness;
    for (let index = kind.fixed; index < points.length; index++) {
      const along = index / (points.length - 1);
      const flutter = kind.flutter * along * windSpeed * Math.sin(ripple - RIPPLE_LENGTHS * along);
      const exposure = EXPOSURE.root + EXPOSURE.gain * along + EXPOSURE.flutter * flutter;
      link.copy(wind).multiplyScalar(exposure).y += flutter;
      velocities[index]
        .lerp(link, kind.drag * seconds)
        .addScaledVector(this.homeOf(home, index).sub(points[index]), stiffness * seconds).y -=
        GRAVITY * seconds;
      stiffness *= kind.softening;
      this.move(index, seconds);
    }
  }

  private move(index: number, seconds: number): void {
    const { points, joints, before } = this;
    const point = points[index];
    const above = points[index - 1];
    before[index].copy(point);
    point.addScaledVector(this.velocities[index], seconds);
    link
      .subVectors(point, above)
      .setLength(REST[joints[index]].distanceTo(REST[joints[index - 1]]))
      .add(above);
    before[index - 1].addScaledVector(home.subVectors(link, point), TUG_BACK);
    point.copy(link);
  }

  /** Moves a joint with no added speed, so that it lies on what it meets and is not flung off. */
  lift(index: number, by: Vector3): void {
    this.points[index].add(by);
    this.before[index].add(by);
  }

  /** Takes out kinks. The first free joint keeps its bend, which is the arch of the ponytail. */
  smooth(): void {
    const { points, kind } = this;
    for (let index = kind.fixed + 1; index < points.length - 1; index++) {
      points[index].lerp(link.lerpVectors(points[index - 1], points[index + 1], 0.5), SMOOTHING);
    }
  }

  /** Takes its speed from where it ended up, once it has been pushed clear of her. */
  settle(seconds: number): void {
    for (let index = this.kind.fixed; index < this.points.length; index++) {
      this.velocities[index]
        .subVectors(this.points[index], this.before[index])
        .divideScalar(seconds)
        .clampLength(0, FASTEST);
    }
  }

  /** Places its bones a share of a step on from the last, and carries them to where its root now is. */
  show(onward: number): void {
    const share = 1 + onward;
    const { bones, joints, points, earlier } = this;
    const root = this.kind.fixed - 1;
    this.homeOf(home, root, bones).sub(link.lerpVectors(earlier[root], points[root], share));
    joints.forEach((joint, index) => {
      const { position } = bones[joint];
      if (index <= root) this.homeOf(position, index, bones);
      else position.lerpVectors(earlier[index], points[index], share).add(home);
    });
    this.turnBones();
  }

  /** Turns each bone to lie along the chain. */
  private turnBones(): void {
    const { bones, joints, kind } = this;
    let above = bones[kind.anchor].quaternion;
    for (let index = 0; index < joints.length; index++) {
      const quaternion = bones[joints[index]].quaternion.copy(above);
      above = quaternion;
      if (index < kind.fixed) continue;
      const next = Math.min(index + 1, joints.length - 1);
      restLink
        .subVectors(REST[joints[next]], REST[joints[index - 1]])
        .normalize()
        .applyQuaternion(quaternion);
      link.subVectors(bones[joints[next]].position, bones[joints[index - 1]].position).normalize();
      quaternion.premultiply(turn.setFromUnitVectors(restLink, link));
    }
  }

  private homeOf(out: Vector3, index: number, body = this.stepped): Vector3 {
    return toOuter(body[this.kind.anchor], out.subVectors(REST[this.joints[index]], REST[this.kind.anchor]));
  }
}
