import { Vector3 } from 'three';
import { damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import type { Pose } from './pose';
import type { Surroundings } from './Surroundings';

/** How quickly each follows, a second. */
const RATE = { heft: 6, load: 9, lean: 10 };
/** What a minnow and a giant get: of her weight, and of the rod's bend. */
const BY_HEFT = { body: [0.25, 1.15], rod: [0.45, 1.55] } as const;

// Each of these is laid over the clip: metres that a place moves, or radians that a part turns.
const AGAINST_LOAD = { hipsBack: 0.06, hipsDown: 0.03, pelvis: 0.12, chest: 0.27, grip: 0.11, rod: 0.12 };
const TUG = { beat: 5.3, flutterBeat: 12.7, chest: 0.026, grip: 0.016, rod: 0.04 };
const CRANK = { turnsASecond: 2.1, slowing: 0.4, chest: 0.025, rod: 0.012 };
/** She hauls the rod up with her back, and winds as she drops it. The haul is the longer part. */
const PUMP = {
  aSecond: [1.15, 0.62],
  skew: 0.45,
  hips: 0.04,
  pelvis: 0.08,
  chest: 0.2,
  back: 0.1,
  up: 0.07,
  rod: 0.3,
  winding: 0.7,
};
const LEAN = { hips: 0.08, dip: 0.05, pelvis: 0.08, chest: 0.24, grip: 0.17, rod: 0.42, rodAside: 0.7 };

const way = new Vector3();

/** Her work against a fish: her weight against its load, the crank, the pump and the lean. */
export class Effort {
  /** Radians through a turn of the crank. */
  crank = 0;
  private heft?: number;
  /** The tension that her weight has answered so far. */
  private load = 0;
  private pump = 0;
  /** In her frame. The first runs ahead of the second, so that a lean starts softly. */
  private readonly leans = [new Vector3(), new Vector3()];

  /** How much of herself she gives to the fish. */
  get share(): number {
    return lerp(...BY_HEFT.body, this.heft ?? 0);
  }

  /** Multiplies the load that bends the rod. */
  get onRod(): number {
    return lerp(...BY_HEFT.rod, this.heft ?? 0);
  }

  apply(
    pose: Pose,
    cue: HeroineCue,
    around: Surroundings,
    { tension, time }: Record<'tension' | 'time', number>,
    seconds: number,
  ): void {
    this.heft = damp(this.heft ?? cue.heft, cue.heft, RATE.heft, seconds);
    this.load = damp(this.load, tension * pose.leaning * this.share, RATE.load, seconds);
    this.bear(pose, time);
    this.wind(pose, this.heft, tension, seconds);
    this.lean(pose, way.copy(cue.lean).transformDirection(around.fromWorld), seconds);
  }

  private bear(pose: Pose, time: number): void {
    const { load } = this;
    const tug = load * (Math.sin(time * TUG.beat) + 0.5 * Math.sin(time * TUG.flutterBeat));
    pose.hips.z -= AGAINST_LOAD.hipsBack * load;
    pose.pelvis.x -= AGAINST_LOAD.pelvis * load;
    pose.hips.y -= AGAINST_LOAD.hipsDown * load;
    pose.chest.x += TUG.chest * tug - AGAINST_LOAD.chest * load;
    pose.grip.z += TUG.grip * tug - AGAINST_LOAD.grip * load;
    pose.rod.x += AGAINST_LOAD.rod * load - TUG.rod * tug;
  }

  private wind(pose: Pose, heft: number, tension: number, seconds: number): void {
    const pumping = pose.winding * smoothstep(0.1, 0.8, heft);
    this.pump += seconds * TAU * lerp(PUMP.aSecond[0], PUMP.aSecond[1], heft) * pose.winding;
    const phase = this.pump + PUMP.skew * Math.sin(this.pump);
    const hauled = -pumping * Math.sin(phase);
    pose.hips.z -= PUMP.hips * hauled;
    pose.pelvis.x -= PUMP.pelvis * hauled;
    pose.chest.x -= PUMP.chest * hauled;
    pose.grip.z -= PUMP.back * hauled;
    pose.grip.y += PUMP.up * hauled;
    pose.rod.x += PUMP.rod * hauled;

    const pace = (1 - CRANK.slowing * tension) * (1 + PUMP.winding * pumping * Math.cos(phase));
    this.crank += seconds * TAU * CRANK.turnsASecond * pose.winding * pace;
    pose.chest.y += CRANK.chest * Math.sin(this.crank) * pose.winding;
    pose.rod.x += CRANK.rod * Math.cos(this.crank) * pose.winding;
  }

  private lean(pose: Pose, wanted: Vector3, seconds: number): void {
    const [leading, lean] = this.leans;
    const follows = damp(0, 1, RATE.lean, seconds);
    lean.lerp(leading.lerp(wanted, follows), follows);
    // Her back has only so far to go.
    const spent = lean.z < 0 ? 0.55 * this.load : 0;
    const { x, z } = way.copy(lean).multiplyScalar(pose.leaning * (1 - spent));
    const dip = LEAN.dip * way.length();
    pose.hips.x += LEAN.hips * x;
    pose.hips.y -= dip;
    pose.hips.z += LEAN.hips * z;
    pose.pelvis.x += LEAN.pelvis * z;
    pose.chest.x += LEAN.chest * z;
    pose.chest.z -= LEAN.chest * x;
    pose.grip.addScaledVector(way, LEAN.grip).y -= dip;
    pose.rod.x -= LEAN.rod * z;
    pose.rod.y += LEAN.rodAside * x;
  }
}
