import { showsCurse } from '@/anatomy/curse';
import { clamp, damp } from '@/maths/scalar';
import { isDreadGentle } from '@/save/settings';
import { TINY_PIXELS } from './detail';
import type { Indices } from './mesh/buildMesh';
import { BaseFishBody } from './BaseFishBody';
import type { Listing, StoredModel } from './FishBatch';
import { modelNameOf } from './FishBuildQueue';
import type { FishLook } from './types';

/** One row of the pose texture: five texels of this fish, then its species' traits. */
export const POSE_TEXELS = 8;
const TRAITS_OFFSET = 20;
/** Beats a second, at rest. */
const FIN_BEATS = 0.55;
/** How fast each beats, as a share of its own rate: at no effort, and for each unit more. */
const TEMPO = { tail: { idle: 0.3, gain: 0.8 }, fins: { idle: 1, gain: 0.25 } };
/** Individuals keep slightly different time, so that a shoal does not beat as one. */
const PACE = { slowest: 0.92, range: 0.16 };
const EFFORT = { most: 3, easing: 6 };
/** The shader's rhythms are whole tenths of a phase, so phases can wrap here without a jump. */
const PHASE_WRAP = 10;
/** Under the strength from which glsl/curse.glsl cracks the skin and slits the eyes. */
const GENTLE_CURSE = 0.45;

/** A fish as its crowd sees it. Phases accumulate, so its pace can change without a skip. */
export class FishInstance extends BaseFishBody implements Listing {
  stored: StoredModel | undefined;
  /** What its batch draws of it now. */
  listed: Indices | undefined;
  readonly modelName: string;
  private readonly looksCursed: boolean;

  constructor(
    look: FishLook,
    readonly slot: number,
  ) {
    super(look);
    this.modelName = modelNameOf(look);
    this.looksCursed = showsCurse(look.species, look.cursed);
  }

  /** With no model, it has failed. */
  take(stored: StoredModel | undefined): void {
    this.stored = stored;
    this.status = stored ? 'ready' : 'failed';
    if (stored) this.shape = stored.shape;
  }

  /** What its batch should draw of it: nothing, the coarse mesh or the full one. */
  get wanted(): Indices | undefined {
    if (!this.visible) return undefined;
    return this.pixels < TINY_PIXELS ? this.stored?.tinyIndices : this.stored?.indices;
  }

  /** Advances its stroke and writes its row, in the order that glsl/fish.vert.glsl reads it. */
  swim(seconds: number, poses: Float32Array): void {
    if (!this.stored) return;
    const { stroke } = this;
    const effort = clamp(this.effort, 0, EFFORT.most);
    stroke.effort = seconds ? damp(stroke.effort, effort, EFFORT.easing, seconds) : effort;
    const ownSeconds = seconds * (PACE.slowest + PACE.range * this.variant);
    const tailRate = this.stored.beats * (TEMPO.tail.idle + TEMPO.tail.gain * stroke.effort);
    const finRate = FIN_BEATS * (TEMPO.fins.idle + TEMPO.fins.gain * stroke.effort);
    stroke.tail = (stroke.tail + ownSeconds * tailRate) % PHASE_WRAP;
    stroke.fins = (stroke.fins + ownSeconds * finRate) % PHASE_WRAP;

    const row = this.slot * POSE_TEXELS * 4;
    this.position.toArray(poses, row);
    poses[row + 3] = this.length;
    this.quaternion.toArray(poses, row + 4);
    poses[row + 8] = stroke.tail;
    poses[row + 9] = stroke.fins;
    poses[row + 10] = stroke.effort;
    poses[row + 11] = clamp(this.bend, -1, 1);
    poses[row + 12] = this.stored.layer;
    poses[row + 13] = this.variant;
    poses[row + 14] = this.looksCursed ? (isDreadGentle() ? GENTLE_CURSE : 1) : 0;
    poses[row + 16] = clamp(this.gape);
    poses[row + 17] = clamp(this.flare);
    poses[row + 18] = clamp(this.opacity);
    poses.set(this.stored.traits, row + TRAITS_OFFSET);
  }
}
