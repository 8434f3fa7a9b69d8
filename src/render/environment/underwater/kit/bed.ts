import { Color, Vector2, Vector3 } from 'three';
import { smoothstep } from '@/maths/scalar';
import { gridTriangles } from '@/render/core/geometry/grid';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Vertex } from '@/render/environment/scenery/shapes/sheets';
import type { Plot } from './Plot';

const CELLS = { high: 240, medium: 200, low: 168 };
/** It reaches past anything that can be seen from the lies. Its cells are even over them, and then grow. */
const SPREAD = { metres: 110, even: 0.48, power: 7 };
/** The upward part of the normal at which ground starts to be bare rock, and is wholly so. */
const CLIFF = [0.62, 0.4] as const;

/** The whole bed, exactly where the rules have it. */
export function* layBed(plot: Plot): Generator<void> {
  const { ground, set } = plot;
  const { bed } = set;
  const cells = CELLS[plot.quality.level];
  const lines = Array.from({ length: cells + 1 }, (_, line) => {
    const share = (2 * line) / cells - 1;
    return SPREAD.metres * (SPREAD.even * share + (1 - SPREAD.even) * share ** SPREAD.power);
  });
  const vertex: Vertex = { at: new Vector3(), colour: new Color(), grain: new Vector2(), glow: 0, sway: 0 };
  const { at, colour, grain } = vertex;
  const rock = new Color(...set.rock.colour);
  const first = ground.count;
  // Rows run northward, which puts the front of the grid on top.
  for (const north of lines) {
    for (const x of lines) {
      const normal = plot.bedNormal(at.set(x, plot.bedY(x, -north), -north));
      grain.set(bed.fine + 0.25 * noise(x * 0.23, 7, north * 0.23), smoothstep(...CLIFF, normal.y));
      colour.fromArray(bed.colour).lerp(rock, grain.y);
      colour.multiplyScalar(1 + 0.3 * noise(x * 0.4, at.y * 0.9, north * 0.4));
      vertex.glow = bed.glow ?? 0;
      bed.touchUp?.(vertex, normal);
      ground.addVertex({ position: at, normal, colour, grain, traits: [vertex.glow, 0, 0, bed.figure ?? 1] });
    }
    yield;
  }
  ground.addTriangles('main', gridTriangles(cells, cells), first);
}
