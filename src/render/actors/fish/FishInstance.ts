import { showsCurse } from '@/anatomy/curse';
import { clamp, damp } from '@/maths/scalar';
import { TINY_PIXELS } from './detail';
import type { Indices } from './mesh/buildMesh';
import { BaseFishBody } from './BaseFishBody';
import type { Listing, StoredModel } from './FishBatch';
import type { FishLook } from './types';

/** One row of the pose texture: four texels of this fish, then its species' traits. */
export const POSE_TEXELS = 7;
const TRAITS_OFFSET = 16;
/** Beats a second, at rest. */
const FIN_BEATS = 0.55;
/** How fast each beats, as a share of its own rate: at no effort, and for each unit more. */
const TEMPO = { tail: { idle: 0.3, gain: 0.8 }, fins: { idle: 1, gain: 0.25 } };
/** Individuals keep slightly different time, so that a shoal does not beat as one. */
const PACE = { slowest: 0.92, range: 0.16 };
const EFFORT = { most: 3, easing: 6 };
/** The shader's rhythms are whole tenths of a phase, so phases can wrap here without a jump. */
const PHASE_WRAP = 10;

/** A fish as its crowd sees it. Phases accumulate, so its pace can change without a skip. */
export class FishInstance extends BaseFishBody implements Listing {
  stored: StoredModel | undefined;
  /** What its batch draws of it now. */
  listed: Indices | undefined;
  private readonly looksCursed: boolean;
  private tailPhase = 0;
  private finPhase = 0;
  private shownEffort = 1;

  constructor(
    look: FishLook,
    readonly slot: number,
  ) {
    super(look);
    this.looksCursed = showsCurse(look.species, look.cursed);
    this.tailPhase = look.variant * 7;
    this.finPhase = look.variant * 3;
  }

  /** What its batch should draw of it: nothing, the coarse mesh or the full one. */
  get wanted(): Indices | undefined {
    if (!this.visible) return undefined;
    return this.pixels < TINY_PIXELS ? this.stored?.tinyIndices : this.stored?.indices;
  }

  /** Advances its stroke and writes its row, in the order that glsl/fish.vert.glsl reads it. */
  swim(seconds: number, poses: Float32Array): void {
    if (!this.stored) return;
    const effort = clamp(this.effort, 0, EFFORT.most);
    this.shownEffort = seconds ? damp(this.shownEffort, effort, EFFORT.easing, seconds) : effort;
    const ownSeconds = seconds * (PACE.slowest + PACE.range * this.variant);
    const tailRate = this.stored.beats * (TEMPO.tail.idle + TEMPO.tail.gain * this.shownEffort);
    const finRate = FIN_BEATS * (TEMPO.fins.idle + TEMPO.fins.gain * this.shownEffort);
    this.tailPhase = (this.tailPhase + ownSeconds * tailRate) % PHASE_WRAP;
    this.finPhase = (this.finPhase + ownSeconds * finRate) % PHASE_WRAP;

    const row = this.slot * POSE_TEXELS * 4;
    this.position.toArray(poses, row);
    poses[row + 3] = this.length;
    this.quaternion.toArray(poses, row + 4);
    poses[row + 8] = this.tailPhase;
    poses[row + 9] = this.finPhase;
    poses[row + 10] = this.shownEffort;
    poses[row + 11] = clamp(this.bend, -1, 1);
    poses[row + 12] = this.stored.layer;
    poses[row + 13] = this.variant;
    poses[row + 14] = Number(this.looksCursed);
    poses.set(this.stored.traits, row + TRAITS_OFFSET);
  }
}
