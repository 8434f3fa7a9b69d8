import { Vector3 } from 'three';
import { Random } from '@/maths/random';
import { clamp, TAU } from '@/maths/scalar';
import type { Quality } from '@/render/core/quality';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { Survey } from '@/render/environment/scenery/Survey';
import { bedDepthAt } from '@/waters/column';
import { BOUNDS } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';
import type { DeepSet } from '../sets/types';
import type { Shoal } from './shoals';
import { speckBuilder } from './specks';

export type Finish = 'stone' | 'wood' | 'ground' | 'leaf' | 'glow';

/** Metres either side of a point over which the bed's slope is measured. */
const SLOPE_SPAN = 0.3;

/** One water while its set is being built. docs/underwater.md says what each finish makes of a paint. */
export class Plot extends Survey {
  readonly stone = sceneryBuilder();
  readonly wood = sceneryBuilder();
  readonly ground = sceneryBuilder();
  readonly leaf = sceneryBuilder();
  readonly glow = sceneryBuilder();
  readonly specks = speckBuilder();
  readonly shoals: Shoal[] = [];
  /** Seeded afresh for each lie and each obstacle, so that a change to one leaves the others as they were. */
  random = new Random(1);

  constructor(
    water: Water,
    quality: Quality,
    readonly set: DeepSet,
  ) {
    super(water, quality);
  }

  /** Negative. Past the water's bounds the bed runs on as it was. */
  bedY(x: number, z: number): number {
    return -bedDepthAt(this.water, clamp(x, -BOUNDS, BOUNDS), clamp(z, -BOUNDS, BOUNDS));
  }

  onBed(x: number, z: number): Vector3 {
    return point(x, this.bedY(x, z), z);
  }

  bedNormal({ x, z }: Point): Vector3 {
    const eastward = this.bedY(x + SLOPE_SPAN, z) - this.bedY(x - SLOPE_SPAN, z);
    const southward = this.bedY(x, z + SLOPE_SPAN) - this.bedY(x, z - SLOPE_SPAN);
    return point(-eastward, 2 * SLOPE_SPAN, -southward).normalize();
  }

  /** Metres a second. */
  currentAt({ x, z }: Point): Vector3 {
    const current = new Vector3();
    this.water.currentAt(x, z, current);
    return current;
  }

  /** A random offset of up to `reach` each way, and likeliest to be small. */
  jitter(reach: number): Vector3 {
    const swing = (): number => reach * (this.random.next() - this.random.next());
    return point(swing(), swing(), swing());
  }

  /** Points on the bed, strewn over a disc. `onHigh` are tried, or fewer at lower levels, and `chance` may thin them. */
  scatter(
    { x, z }: Point,
    radius: number,
    onHigh: number,
    chance: (at: Vector3) => number | boolean = () => 1,
  ): Vector3[] {
    const { random } = this;
    return Array.from({ length: this.count(onHigh) }, () => {
      const [bearing, out] = [random.between(0, TAU), radius * Math.sqrt(random.next())];
      return this.onBed(x + out * Math.sin(bearing), z + out * Math.cos(bearing));
    }).filter((at) => random.chance(Number(chance(at))));
  }
}
