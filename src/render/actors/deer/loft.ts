import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { sweep } from '@/render/environment/scenery/shapes/sweep';

/** One cross-section: half its depth and width, and its bone. A bone of 2.5 is shared between bones 2 and 3. */
export interface Ring {
  at: Vector3;
  deep: number;
  wide: number;
  bone: number;
}

export interface Loft {
  rings: readonly Ring[];
  sides: number;
  /** The way in which the first ring is deep. */
  up?: Vector3;
  colourAt: (at: Vector3) => Rgb;
}

/** Stretches hide over a row of rings. Each vertex keeps its bone in `grain.x`. */
export function loft(builder: SceneryBuilder, { rings, sides, up, colourAt }: Loft): void {
  const ringAt = (v: number): Ring => rings[Math.round(v * (rings.length - 1))];
  sweep(
    builder,
    { colour: [0, 0, 0] },
    {
      path: rings.map(({ at }) => at),
      sides,
      up,
      section: (out, u, v) => out.set(ringAt(v).wide * Math.cos(u * TAU), ringAt(v).deep * Math.sin(u * TAU)),
      touchUp: ({ at, colour, grain }, _u, v) => {
        colour.fromArray(colourAt(at));
        grain.x = ringAt(v).bone;
      },
    },
  );
}
