import { showsCurse } from '@/anatomy/curse';
import { clamp, damp } from '@/maths/scalar';
import type { FishModel } from './buildModel';
import { Posed } from './Posed';
import { TINY_PIXELS } from './detail';
import type { FishMesh } from './mesh/buildMesh';
import type { Shelf } from './Shelf';
import type { FishLook } from './types';

/** Where a species' model is kept. */
export interface Berth {
  shelf: Shelf;
  layer: number;
  indices: FishMesh['indices'];
  tinyIndices: FishMesh['indices'];
  beats: number;
  traits: FishModel['traits'];
}

/** One row of the pose texture: four texels of this fish, then its species' traits. */
export const POSE_TEXELS = 7;
const TRAITS_OFFSET = 16;
const FIN_BEATS = 0.55;
/** The shader's rhythms are whole tenths of a phase, so phases can wrap here without a jump. */
const PHASE_WRAP = 10;

/** A fish as its crowd sees it. Phases accumulate, so its pace can change without a skip. */
export class Swimmer extends Posed {
  berth: Berth | undefined;
  /** Those of its triangles that are in its shelf's lists. */
  listed: FishMesh['indices'] | undefined;
  private readonly blighted: boolean;
  private tailPhase = 0;
  private finPhase = 0;
  private shownEffort = 1;

  constructor(
    look: FishLook,
    readonly slot: number,
  ) {
    super(look);
    this.blighted = showsCurse(look.species, look.cursed);
    this.tailPhase = look.variant * 7;
    this.finPhase = look.variant * 3;
  }

  /** The triangles that should be. */
  get triangles(): FishMesh['indices'] | undefined {
    if (!this.visible) return undefined;
    return this.pixels < TINY_PIXELS ? this.berth?.tinyIndices : this.berth?.indices;
  }

  /** Advances its stroke and writes its row, in the order that glsl/fish.vert.glsl reads it. */
  swim(seconds: number, poses: Float32Array): void {
    if (!this.berth) return;
    const effort = clamp(this.effort, 0, 3);
    this.shownEffort = seconds ? damp(this.shownEffort, effort, 6, seconds) : effort;
    const pace = 0.92 + 0.16 * this.variant;
    this.tailPhase =
      (this.tailPhase + seconds * pace * this.berth.beats * (0.3 + 0.8 * this.shownEffort)) % PHASE_WRAP;
    this.finPhase = (this.finPhase + seconds * pace * FIN_BEATS * (1 + 0.25 * this.shownEffort)) % PHASE_WRAP;

    const row = this.slot * POSE_TEXELS * 4;
    this.position.toArray(poses, row);
    poses[row + 3] = this.length;
    this.quaternion.toArray(poses, row + 4);
    poses[row + 8] = this.tailPhase;
    poses[row + 9] = this.finPhase;
    poses[row + 10] = this.shownEffort;
    poses[row + 11] = clamp(this.bend, -1, 1);
    poses[row + 12] = this.berth.layer;
    poses[row + 13] = this.variant;
    poses[row + 14] = Number(this.blighted);
    poses.set(this.berth.traits, row + TRAITS_OFFSET);
  }
}
