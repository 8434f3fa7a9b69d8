import { Random } from '@/maths/random';
import type { Quality } from '@/render/core/quality';
import type { Water } from '@/waters/types';

/** How many triangles each level spends, against high. */
const RICHNESS = { high: 1, medium: 0.6, low: 0.4 } as const;

/** What is asked of a water by whatever builds in it, above the surface or below: where there is room, and how fine the work should be. */
export class Survey {
  private readonly richness: number;

  constructor(
    readonly water: Water,
    readonly quality: Quality,
  ) {
    this.richness = RICHNESS[quality.level];
  }

  /** How many of something to make, given the number on high. */
  count(onHigh: number): number {
    return Math.round(onHigh * this.richness);
  }

  /** How many segments to give one direction of a surface, given the number on high. */
  segments(onHigh: number): number {
    return Math.max(Math.round(onHigh * Math.sqrt(this.richness)), 2);
  }

  /** Chance that belongs to a place, so that what stands there keeps its shape at every level. */
  randomAt(x: number, z: number): Random {
    return new Random(Math.round(x * 7919 + z * 104729) + this.water.tier);
  }

  isOpenWater(x: number, z: number, margin = 0): boolean {
    const { dock, obstacles } = this.water;
    const isUnderDock =
      Math.abs(x - dock.x) < dock.width / 2 + margin && z > dock.fromZ - margin && z < dock.toZ + margin;
    return (
      !isUnderDock &&
      obstacles.every((each) => (each.x - x) ** 2 + (each.z - z) ** 2 > (each.radius + margin) ** 2)
    );
  }
}
