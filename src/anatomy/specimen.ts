import type { Box } from '@/maths/box';
import { samples } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { showsCurse } from './curse';
import { bodyCoats, finCoats, type Ink } from './drawing/coats';
import { creaseInk, curseInk, eyeInk, lightInk, ROSE, scaleInk, SHADOW } from './drawing/features';
import { boundsOf, fillPath, type Shape, strokePath } from './drawing/paths';
import { Sketch } from './drawing/Sketch';
import { raysOf } from './finShape';
import { formOf } from './form';
import { outlinesOf } from './silhouette';
import { type Rgb, shadingOf } from './skin/color';
import { finColorOf } from './skin/paintFin';
import type { Fin, FinSlot } from './types';

/** Inks laid in order, and clipped to `outline` if it has one. */
interface Plate {
  outline?: string;
  inks: Ink[];
}

/** A coloured drawing of a species, from back to front. */
export interface Specimen {
  bounds: Box;
  plates: Plate[];
}

const BANDS = 40;
/** A fin's tip colour is built up in coats that begin this far along its rays. */
const TIP_COATS = [0.45, 0.6, 0.75];
const MOONLIGHT = '#9fc0cc';
const cache = new Map<string, Specimen>();

const css = (color: Rgb): string => `rgb(${color.map((channel) => Math.round(channel * 255)).join(' ')})`;

/** The part of the body between two turns. */
const band = (sketch: Sketch, from: number, to: number): string =>
  fillPath(
    sketch.paired([[...sketch.along(from, 28), ...sketch.along(to, 28).reverse()].map(sketch.project)]),
  );

function trunkPlate(sketch: Sketch, cursed: boolean): Plate {
  const { body, form, fromAbove } = sketch;
  const outline = fillPath([sketch.trunk()]);
  const shading = shadingOf(form.skin.shading);
  const lowest = fromAbove ? 0 : -1;
  const countershading = samples(BANDS, (share): Ink => {
    const turn = lerp(1, lowest + 0.02, share);
    const color = css(shading(body.unitAt(turn).level));
    return { path: share ? band(sketch, lowest, turn + 0.02) : outline, color };
  });
  const roundness: Ink[] = [
    {
      path: fromAbove ? band(sketch, 0.9, 1) : band(sketch, 0.2, 0.36),
      color: '#ffffff',
      opacity: 0.2,
      blurred: true,
    },
    {
      path: strokePath(
        sketch.paired((fromAbove ? [0] : [1, -1]).map((turn) => sketch.along(turn).map(sketch.project))),
      ),
      color: SHADOW,
      width: 2.4,
      opacity: 0.4,
      blurred: true,
    },
  ];
  const curse = cursed ? curseInk(sketch, outline) : [];
  return {
    outline,
    inks: [
      ...countershading,
      ...bodyCoats(sketch),
      ...scaleInk(sketch),
      ...roundness,
      ...creaseInk(sketch),
      ...curse,
    ],
  };
}

function finPlate(sketch: Sketch, slot: FinSlot, fin: Fin, cursed: boolean): Plate {
  const outline = fillPath(sketch.finOutlines(fin));
  const color = finColorOf(sketch.form, fin);
  if (slot === 'finlet') return { inks: [{ path: outline, color }] };
  const rayAt = raysOf(sketch.body, fin);
  const { tip } = fin;
  const flesh = css(shadingOf(sketch.form.skin.shading)((fin.level[0] + fin.level[1]) * 0.45));
  const repeat = (shapes: Shape[]): Shape[] => (fin.paired ? sketch.paired(shapes) : shapes);
  const ray = (across: number): Shape =>
    samples(4, rayAt(across).at).map((point) => sketch.projectFin(fin, point));
  const arc = (along: number): Shape =>
    samples(16, (across) => sketch.projectFin(fin, rayAt(across).at(along)));
  const opacity = fin.fleshy ? 1 : lerp(fin.opacity ?? 0.55, 1, 0.55);
  const inks: Ink[] = [
    { path: outline, color, opacity },
    ...TIP_COATS.map((from) => ({
      path: tip ? fillPath(repeat([[...arc(from), ...arc(1.4).reverse()]])) : '',
      color: tip ?? color,
      opacity: opacity * 0.45,
    })),
    {
      path: fillPath(repeat([[...arc(-0.2), ...arc(fin.lobe ?? 0.2).reverse()]])),
      color: flesh,
      opacity: 0.7,
      blurred: true,
    },
    ...finCoats(sketch, slot, fin),
    {
      path: strokePath(repeat(fin.fleshy ? [] : samples(Math.max(fin.rays - 1, 1), ray))),
      color: SHADOW,
      opacity: 0.3,
      width: fin.spiny ? 0.36 : 0.22,
    },
    {
      path: strokePath(repeat(fin.leadingEdge ? [ray(0)] : [])),
      color: fin.leadingEdge ?? color,
      width: 1.6,
    },
    { path: cursed ? outline : '', color: '#1c0a1c', opacity: 0.55 },
    {
      path: outline,
      color: cursed ? ROSE : MOONLIGHT,
      opacity: cursed ? 0.8 : 0.25,
      width: cursed ? 0.8 : 0.4,
    },
  ];
  return { outline, inks };
}

function draw(id: string, cursed: boolean): Specimen {
  const sketch = new Sketch(formOf(id));
  const { skin, mouth } = sketch.form;
  const fins = (inFront: boolean): Plate[] =>
    sketch
      .fins()
      .flatMap(([slot, fin]) =>
        inFront === (sketch.fromAbove ? slot.startsWith('dorsal') : slot.startsWith('pectoral'))
          ? [finPlate(sketch, slot, fin, cursed)]
          : [],
      );
  const flesh = css(shadingOf(skin.shading)(0.4));
  const growths = sketch.growths().map(({ shapes, color = flesh }) => ({ path: fillPath(shapes), color }));
  const teeth = { path: fillPath(sketch.teeth()), color: mouth.teeth?.color ?? '#e6e0cf' };
  // A pale keyline, half hidden behind the fish, keeps a black one from vanishing on a dark page.
  const outlines = outlinesOf(sketch);
  const keyline = { path: fillPath([sketch.trunk()]), color: MOONLIGHT, opacity: 0.4, width: 0.7 };
  const plates = [
    { inks: [keyline] },
    ...fins(false),
    trunkPlate(sketch, cursed),
    ...fins(true),
    { inks: [teeth, ...growths, ...eyeInk(sketch, cursed), ...lightInk(sketch)] },
  ];
  return {
    bounds: boundsOf(outlines),
    plates: plates.map((plate) => ({ ...plate, inks: plate.inks.filter(({ path }) => path) })),
  };
}

export function specimenOf(id: string, cursed: boolean): Specimen {
  const key = `${id} ${cursed}`;
  const specimen = cache.get(key) ?? draw(id, showsCurse(id, cursed));
  cache.set(key, specimen);
  return specimen;
}
