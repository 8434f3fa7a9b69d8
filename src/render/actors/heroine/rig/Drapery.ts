import { type Bone, Vector3 } from 'three';
import { damp } from '@/maths/scalar';
import type { Surroundings } from '../motion/Surroundings';
import type { Triple } from '../sculpt/shapes';
import { BodyBetweenFrames } from './BodyBetweenFrames';
import { BodyColliders } from './BodyColliders';
import { CAPE, LOCKS, PONYTAIL, REST, TRUNK } from './joints';
import type { Oar } from './Oar';
import { Strand, type StrandKind } from './Strand';

const KINDS = {
  ponytail: {
    anchor: TRUNK.head,
    fixed: 2,
    stiffness: 160,
    softening: 0.35,
    drag: 4.2,
    flutter: 1.5,
    clearance: 0.05,
  },
  lock: {
    anchor: TRUNK.head,
    fixed: 1,
    stiffness: 1300,
    softening: 0.6,
    drag: 3.5,
    flutter: 0.3,
    clearance: 0.004,
  },
  cape: {
    anchor: TRUNK.chest,
    fixed: 2,
    stiffness: 40,
    softening: 0.6,
    drag: 3.1,
    flutter: 1.1,
    clearance: 0.025,
  },
} satisfies Record<string, StrandKind>;

/** The springs take the same step at every frame rate, and are drawn as they would have carried on since the last. */
const STEP = 1 / 60;
const ROUNDING = 1e-6;
/** After a longer frame the springs lose time rather than take more steps. */
const MOST_STEPS = 8;
const STEPS_TO_HANG = 70;

/** In her own frame, in metres a second, so that it always lifts her hair off her face. */
const BREEZE = new Vector3(1.05, 0.1, -0.8);
/** Seen side on, it blows straight back, where it shows. */
const SIDE_ON_BREEZE = new Vector3(0.1, 0.35, -1.5);
/** The share of her own speed that her hair and cape feel, and the most, in metres a second. */
const HEADWIND = { share: 0.7, most: 2.2 };
const RIPPLE_RATE = 3.4;
/** The share of a twist in the cape that is undone each step. */
const CAPE_BODY = 0.05;
const HAIR_OFF_CAPE = 0.075;
const OFF_ROCK = 0.05;

const [wind, weft, gap, backward] = Array.from({ length: 4 }, () => new Vector3());

/** Her hair and cape, on springs. */
export class Drapery {
  private readonly body: BodyBetweenFrames;
  private readonly colliders: BodyColliders;
  private readonly cape: Strand[];
  private readonly ponytail: Strand[];
  private readonly strands: Strand[];
  private readonly blowing = BREEZE.clone();
  private hung = false;
  private breeze = 0;
  /** Seconds since the springs' last step. */
  private behind = 0;

  constructor(
    bones: readonly Bone[],
    private readonly oar: Oar,
  ) {
    this.body = new BodyBetweenFrames(bones);
    this.colliders = new BodyColliders(this.body.bones);
    this.cape = CAPE.map((joints) => new Strand(bones, this.body.bones, joints, KINDS.cape));
    this.ponytail = PONYTAIL.map((joints) => new Strand(bones, this.body.bones, joints, KINDS.ponytail));
    this.strands = [
      ...this.cape,
      ...this.ponytail,
      ...LOCKS.map((joints) => new Strand(bones, this.body.bones, joints, KINDS.lock)),
    ];
  }

  /** Turns the breeze a share of the way `toward` a key pose's. */
  veer(sideOn: number, toward: Triple | undefined, share: number): void {
    this.blowing.lerpVectors(BREEZE, SIDE_ON_BREEZE, sideOn);
    if (toward) this.blowing.lerp(wind.fromArray(toward), share);
  }

  /** After a cut to another pose, they would otherwise be flung. */
  hangAfresh(): void {
    this.hung = false;
  }

  update(around: Surroundings, breeze: number, time: number, seconds: number): void {
    const { strands, hung, body } = this;
    const span = hung ? Math.min(seconds, MOST_STEPS * STEP) : STEPS_TO_HANG * STEP;
    this.breeze = hung ? damp(this.breeze, breeze, 4, seconds) : breeze;
    if (!hung) {
      body.endFrame();
      body.place(1);
      for (const strand of strands) strand.pin(true);
    }
    for (this.behind += span; this.behind > STEP - ROUNDING;) {
      this.behind -= STEP;
      body.place(1 - this.behind / span);
      this.colliders.follow();
      for (const strand of strands) strand.pin(false);
      this.step(around, hung ? time - this.behind : time, STEP);
    }
    for (const strand of strands) strand.show(this.behind / STEP);
    body.endFrame();
    this.hung = true;
  }

  private step(around: Surroundings, time: number, seconds: number): void {
    const { strands } = this;

    for (let index = 0; index < strands.length; index++) {
      this.blow(around, time, index);
      strands[index].drift(wind, time * RIPPLE_RATE - index * 0.7, seconds);
      strands[index].smooth();
    }
    this.weaveCape();
    for (const { points, kind } of this.cape) {
      for (let index = kind.fixed; index < points.length; index++) {
        this.oar.fendOff(points[index]);
        this.colliders.drapeOverSword(points[index]);
      }
    }
    for (const strand of this.ponytail) {
      for (let index = strand.kind.fixed; index < strand.points.length; index++)
        strand.lift(index, this.liftOverCape(strand.points[index]));
    }
    for (const strand of strands) {
      for (let index = strand.kind.fixed; index < strand.points.length; index++) {
        const point = strand.points[index];
        // The hem floats.
        if (point.y < around.waterLevel) point.y = damp(point.y, around.waterLevel, 12, seconds);
        this.colliders.pushOut(point, strand.kind.clearance);
        around.keepOffRock(point, OFF_ROCK);
      }
      strand.settle(seconds);
    }
  }

  /** Sets `wind` for one strand. Gusts reach each a little after its neighbour, which ripples the cape. */
  private blow({ velocity, turning }: Surroundings, time: number, strand: number): void {
    wind.copy(velocity).multiplyScalar(-HEADWIND.share).clampLength(0, HEADWIND.most);
    // Backing into her own cape would wrap it over her.
    wind.z = Math.min(wind.z, 0.3);
    wind.x += 0.3 * turning;
    const gust = 1 + 0.28 * Math.sin(time * 0.9 - strand * 0.25) + 0.16 * Math.sin(time * 2.3 - strand * 0.9);
    wind.addScaledVector(this.blowing, this.breeze * gust);
  }

  /** Neighbouring columns may gather, but do not part, and tend to stay side by side, so the cape cannot wring itself into a rope. */
  private weaveCape(): void {
    const shoulders = this.body.bones[TRUNK.chest].quaternion;
    for (let column = 1; column < CAPE.length; column++) {
      for (let row = KINDS.cape.fixed; row < CAPE[column].length; row++) {
        const near = this.cape[column - 1].points[row];
        const far = this.cape[column].points[row];
        gap.subVectors(REST[CAPE[column][row]], REST[CAPE[column - 1][row]]).applyQuaternion(shoulders);
        const width = gap.length();
        weft.subVectors(far, near);
        gap
          .lerp(weft, 1 - CAPE_BODY)
          .clampLength(0.8 * width, 1.05 * width)
          .sub(weft);
        far.addScaledVector(gap, 0.5);
        near.addScaledVector(gap, -0.5);
      }
    }
  }

  /** What would put a joint of hair behind the nearest joint of the cape. */
  private liftOverCape(hair: Vector3): Vector3 {
    backward.set(0, 0.35, -1).normalize().applyQuaternion(this.body.bones[TRUNK.chest].quaternion);
    let lift = 0;
    for (const { points } of this.cape) {
      for (const point of points) {
        const behind = gap.subVectors(hair, point).dot(backward);
        const aside = gap.lengthSq() - behind * behind;
        lift = Math.max(lift, Math.min(HAIR_OFF_CAPE - behind, 0.1) - (0.5 * aside) / HAIR_OFF_CAPE);
      }
    }
    return backward.multiplyScalar(lift);
  }
}
