// The line work of a drawn specimen.
import { samples } from '@/maths/curves';
import { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import type { Point } from '../Body';
import { cheekOutline, lateralLineOf, slitX } from '../creases';
import { almond, eyeSitesOf, tendrilSpine } from '../growths';
import type { Ink } from './coats';
import { circle, type Dot, fillPath, type Shape, strokePath } from './paths';
import { PALL, ROSE, SHADOW } from './plate';
import type { Sketch } from './Sketch';

const onFlank = (sketch: Sketch, x: number, level: number): Dot =>
  sketch.project(sketch.onSkin(x, sketch.body.turnAt(level)));

export function scaleInk(sketch: Sketch): Ink[] {
  const { scales, gill } = sketch.form;
  if (!scales || sketch.fromAbove || scales.contrast < 0.15) return [];
  const size = Math.max(115 / scales.count, 2.2);
  const bulge = scales.shape ? [-0.5, 0, -0.5] : [-0.3, 0.04, 0.15, 0.04, -0.3];
  const rims: Shape[] = [];
  for (let column = 0, x = gill.x + size; x < 97; column++, x += size / 2) {
    const { middle, halfDepth } = sketch.body.ringAt(x);
    const rows = Math.floor(halfDepth / size);
    for (let row = -rows + (column % 2) / 2; row <= rows; row++) {
      rims.push(
        bulge.map((aft, index) =>
          sketch.project({
            x: x + aft * size,
            y: middle + (row + index / (bulge.length - 1) - 0.5) * size,
            z: 0,
          }),
        ),
      );
    }
  }
  const tinted = scales.edge && !scales.edge.x ? scales.edge : undefined;
  return [
    {
      path: strokePath(rims),
      color: tinted?.color ?? SHADOW,
      opacity: tinted ? 0.7 : 0.34 * scales.contrast,
      width: size * (tinted ? 0.14 : 0.08),
    },
  ];
}

export function creaseInk(sketch: Sketch): Ink[] {
  const { form, body } = sketch;
  const { gill, skin, mouth } = form;
  if (sketch.fromAbove) return [];
  const upright = (from: number, to: number, xAt: (level: number) => number): Shape =>
    samples(10, (share) => lerp(from, to, share)).map((level) => onFlank(sketch, xAt(level), level));
  const { slits = 0, level = 0, reach = 0.4 } = gill;
  const openings = Array.from({ length: slits }, (_, slit) =>
    gill.pores
      ? circle(onFlank(sketch, slitX(form, slit, level), level), 0.25)
      : upright(level - reach * 0.8, level + reach * 0.8, (at) => slitX(form, slit, at)),
  );
  const covered = gill.cover && !slits;
  const lineLevel = lateralLineOf(form);
  const lateralLine = samples(24, (share) => lerp(gill.x + 1, 99, share)).map((x) =>
    onFlank(sketch, x, lineLevel(x)),
  );
  const lips = mouth.gape ? [false, true].map((lower) => sketch.jaw(lower).map(sketch.project)) : [];
  return [
    {
      path: strokePath([lateralLine]),
      color: skin.lineColor ?? SHADOW,
      opacity: skin.lineColor ? 0.9 : 0.3 * (skin.lineStrength ?? 0.8),
      width: skin.lineColor ? 0.6 : 0.25,
    },
    {
      path: strokePath(covered ? [upright(-0.8, 0.35, (at) => gill.x * cheekOutline(at))] : []),
      color: SHADOW,
      opacity: 0.25,
      width: 0.3,
    },
    {
      path: strokePath(covered ? [upright(-0.97, 0.6, body.gillEdge)] : openings),
      color: SHADOW,
      opacity: 0.55,
      width: 0.42,
    },
    {
      path: strokePath(lips),
      color: mouth.lipColor ?? SHADOW,
      opacity: mouth.lipColor ? 1 : 0.5,
      width: mouth.lipColor ? mouth.lip * 2.5 : 0.5,
    },
  ];
}

export function eyeInk(sketch: Sketch, cursed: boolean): Ink[] {
  const { radius, iris, pupil = 0.56 } = sketch.form.eye;
  const centres = eyeSitesOf(sketch.body).map(({ x, turn }) => sketch.project(sketch.body.point(x, turn)));
  const discs = (size: number, shift = 0): string =>
    fillPath(
      sketch.paired(centres.map(([x, y]) => circle([x - shift * radius, y - shift * radius], size * radius))),
    );
  return [
    cursed
      ? { path: discs(2), color: ROSE, opacity: 0.8, blurred: true }
      : { path: discs(1.15), color: SHADOW, opacity: 0.6 },
    { path: discs(0.92), color: cursed ? ROSE : iris },
    { path: discs(cursed ? 0.3 : pupil), color: SHADOW },
    { path: discs(0.17, 0.28), color: '#ffffff', opacity: 0.9 },
  ];
}

/** The eyes that a curse has opened. Without their pupils they are only pearls. */
export function extraEyeInk(sketch: Sketch): Ink[] {
  const { body, form } = sketch;
  const onSkin = (form.extraEyes ?? []).map(({ at, radius }) => ({
    centre: sketch.project(body.point(at[0], body.turnAt(at[1]))),
    radius,
    outline: almond,
  }));
  const onStalks = form.attachments.flatMap((part) =>
    part.kind === 'tendril' && part.eye
      ? [{ centre: sketch.project(tendrilSpine(body, part)(1)), radius: part.eye, outline: undefined }]
      : [],
  );
  const discs = (wide: number, tall = wide): string =>
    fillPath(
      sketch.paired(
        [...onSkin, ...onStalks].map(({ centre, radius, outline }) =>
          circle([0, 0], 1).map((dot): Dot => {
            const [x, y] = outline?.(...dot) ?? dot;
            return [centre[0] + x * wide * radius, centre[1] + y * tall * radius];
          }),
        ),
      ),
    );
  return [
    { path: discs(1.3), color: ROSE, opacity: 0.45, blurred: true },
    { path: discs(1.05), color: '#2a0c1c' },
    { path: discs(0.84), color: ROSE },
    { path: discs(0.5, 0.62), color: '#ffd3df' },
    { path: discs(0.17, 0.76), color: SHADOW, dreadful: true },
  ];
}

export function lightInk(sketch: Sketch): Ink[] {
  const { body } = sketch;
  const shine = (at: Point, { radius, color }: { radius: number; color: string }): Ink[] => {
    const disc = (size: number): string =>
      fillPath(sketch.paired([circle(sketch.project(at), size * radius)]));
    return [
      { path: disc(1.7), color, opacity: 0.5, blurred: true },
      { path: disc(1), color },
      { path: disc(0.55), color: '#ffffff', opacity: 0.8 },
    ];
  };
  return sketch.form.attachments.flatMap((part) => {
    if (part.kind === 'lamp') return shine(body.point(part.at[0], body.turnAt(part.at[1])), part);
    return part.kind === 'tendril' && part.bulb ? shine(tendrilSpine(body, part)(1), part.bulb) : [];
  });
}

/** A pall over the skin, split by glowing cracks. */
export function curseInk(sketch: Sketch, trunk: string): Ink[] {
  const random = new Random(7);
  const cracks = samples(3, (share, index) => {
    let x = lerp(sketch.form.gill.x, 80, share);
    const [from, reach] = [index % 2 ? -1 : 1, random.between(1.1, 1.8)];
    return samples(6, (down) => onFlank(sketch, (x += random.between(-2.4, 3.2)), from * (1 - down * reach)));
  });
  const path = strokePath(sketch.paired(cracks));
  return [
    { path: trunk, ...PALL },
    { path, color: ROSE, width: 1.1, opacity: 0.5, blurred: true, dreadful: true },
    { path, color: '#ffc2d2', width: 0.25, dreadful: true },
  ];
}
