import type { RodId } from '@/catalogue/rods';

/** What the scene is told each frame, besides the world itself. */
export interface FrameOptions {
  rod: RodId;
  /** The canvas, in CSS pixels. */
  height: number;
  pixelRatio: number;
  still: boolean;
  /** How much of low sanity's fog and darkness the player has asked to see, from 0 to 1. */
  dread: number;
}
