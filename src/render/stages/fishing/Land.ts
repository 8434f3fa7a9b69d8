import { Group } from 'three';
import { deerOf } from '@/render/actors/deer';
import type { HerdView } from '@/render/actors/deer/HerdView';
import type { Quality } from '@/render/core/quality';
import { AltarStack } from '@/render/environment/altar/AltarStack';
import { Scenery } from '@/render/environment/scenery/Scenery';
import type { Water } from '@/waters/types';

/** All that stands in the water: its scenery, its altar's stack and its deer. */
export class Land {
  readonly root = new Group();
  built?: { water: Water; scenery: Scenery; stack?: AltarStack; herd?: HerdView };

  constructor(private readonly quality: Quality) {}

  build(water: Water): void {
    if (this.built?.water === water) return;
    this.dispose();
    const scenery = new Scenery(water, this.quality);
    const stack = water.altar && new AltarStack(water, water.altar, this.quality);
    const herd = deerOf(water, this.quality);
    this.built = { water, scenery, stack, herd };
    for (const part of [scenery, stack, herd]) if (part) this.root.add(part.root);
  }

  /** Another water may be built afterward. */
  dispose(): void {
    for (const part of [this.built?.scenery, this.built?.stack, this.built?.herd]) {
      part?.root.removeFromParent();
      part?.dispose();
    }
    this.built = undefined;
  }
}
