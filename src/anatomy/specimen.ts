import type { Box } from '@/maths/box';
import { showsCurse } from './curse';
import { eyeInk, lightInk } from './drawing/features';
import { finPlate } from './drawing/finPlate';
import { boundsOf, fillPath } from './drawing/paths';
import { css, MOONLIGHT, type Plate } from './drawing/plate';
import { Sketch } from './drawing/Sketch';
import { trunkPlate } from './drawing/trunkPlate';
import { formOf } from './form';
import { outlinesOf } from './silhouette';
import { shadingOf } from './skin/color';

/** A coloured drawing of a species, from back to front. */
export interface Specimen {
  bounds: Box;
  plates: Plate[];
}

const cache = new Map<string, Specimen>();

function draw(id: string, cursed: boolean): Specimen {
  const sketch = new Sketch(formOf(id));
  const { skin, mouth } = sketch.form;
  const nearest = sketch.fromAbove ? 'dorsal' : 'pectoral';
  const fins = (inFront: boolean): Plate[] =>
    sketch
      .fins()
      .filter(([slot]) => slot.startsWith(nearest) === inFront)
      .map(([slot, fin]) => finPlate(sketch, slot, fin, cursed));
  const flesh = css(shadingOf(skin.shading)(0.4));
  const growths = sketch.growths().map(({ shapes, color = flesh }) => ({ path: fillPath(shapes), color }));
  const teeth = { path: fillPath(sketch.teeth()), color: mouth.teeth?.color ?? '#e6e0cf' };
  // A pale keyline, half hidden behind the fish, keeps a black one from vanishing on a dark page.
  const keyline = { path: fillPath([sketch.trunk()]), color: MOONLIGHT, opacity: 0.4, width: 0.7 };
  const plates = [
    { inks: [keyline] },
    ...fins(false),
    trunkPlate(sketch, cursed),
    ...fins(true),
    { inks: [teeth, ...growths, ...eyeInk(sketch, cursed), ...lightInk(sketch)] },
  ];
  return {
    bounds: boundsOf(outlinesOf(sketch)),
    plates: plates.map((plate) => ({ ...plate, inks: plate.inks.filter(({ path }) => path) })),
  };
}

export function specimenOf(id: string, cursed: boolean): Specimen {
  const key = `${id} ${cursed}`;
  const specimen = cache.get(key) ?? draw(id, showsCurse(id, cursed));
  cache.set(key, specimen);
  return specimen;
}
