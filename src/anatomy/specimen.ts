import type { Box } from '@/maths/box';
import { formFor } from './curse';
import { extraEyeInk, eyeInk, lightInk } from './drawing/features';
import { finPlate } from './drawing/finPlate';
import { boundsOf, fillPath } from './drawing/paths';
import { css, MOONLIGHT, type Plate } from './drawing/plate';
import { Sketch } from './drawing/Sketch';
import { trunkPlate } from './drawing/trunkPlate';
import { outlinesOf } from './silhouette';
import { shadingOf } from './skin/color';

/** A coloured drawing of a species, from back to front. */
export interface Specimen {
  bounds: Box;
  plates: Plate[];
}

const cache = new Map<string, Specimen>();

function platesOf(sketch: Sketch, cursed: boolean): Plate[] {
  const { skin, mouth } = sketch.form;
  const nearest = sketch.fromAbove ? 'dorsal' : 'pectoral';
  const fins = (inFront: boolean): Plate[] =>
    sketch
      .fins()
      .filter(([slot]) => slot.startsWith(nearest) === inFront)
      .map(([slot, fin]) => finPlate(sketch, slot, fin, cursed));
  const flesh = css(shadingOf(skin.shading)(0.4));
  const growths = sketch
    .growths()
    .flatMap(({ shapes, color = flesh, tip }) => [
      { path: fillPath(shapes), color },
      ...(tip ? [{ path: fillPath(tip.shapes), color: tip.color }] : []),
    ]);
  const teeth = { path: fillPath(sketch.teeth()), color: mouth.teeth?.color ?? '#e6e0cf' };
  // A pale keyline, half hidden behind the fish, keeps a black one from vanishing on a dark page.
  const keyline = { path: fillPath([sketch.trunk()]), color: MOONLIGHT, opacity: 0.4, width: 0.7 };
  return [
    { inks: [keyline] },
    ...fins(false),
    trunkPlate(sketch, cursed),
    ...fins(true),
    { inks: [teeth, ...growths, ...eyeInk(sketch, cursed), ...extraEyeInk(sketch), ...lightInk(sketch)] },
  ];
}

function draw(id: string, cursed: boolean, gentle: boolean): Specimen {
  const sketch = new Sketch(formFor(id, cursed));
  const { twin, sound } = sketch.form;
  const bodies = twin ? [new Sketch(twin.form), sketch] : [sketch];
  const plates = bodies.flatMap((each) => platesOf(each, sound !== undefined));
  return {
    bounds: boundsOf(outlinesOf(sketch)),
    plates: plates.map((plate) => ({
      ...plate,
      inks: plate.inks.filter(({ path, dreadful }) => path && !(gentle && dreadful)),
    })),
  };
}

/** With `gentle` dread, a cursed fish keeps its shape, but not its pall, its cracks or its stare. */
export function specimenOf(id: string, cursed: boolean, gentle = false): Specimen {
  const key = `${id} ${cursed} ${cursed && gentle}`;
  const specimen = cache.get(key) ?? draw(id, cursed, gentle);
  cache.set(key, specimen);
  return specimen;
}
