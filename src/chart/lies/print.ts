import { LIE_RADIUS } from '@/waters/measures';
import type { Lie, Point, Water } from '@/waters/types';
import { circle, INK, letter, SOLID, standAt, type Pen } from '../pen';
import type { Area } from '../Relief';
import { drawGlyph } from './glyphs';
import { LIE_LOOKS, sow } from './looks';

/** Pixels north of a lie's middle at which its name is lettered, which keeps it out from under the aim ring. */
export const NAME_LIFT = 34;
/** Pixels about the name that are kept clear for it and its mark. */
const NAME_ROOM = { across: 105, down: 34 };

export const isUnderName = (lie: Lie, { x, z }: Point, pixel: number): boolean =>
  Math.abs(x - lie.x) / pixel < NAME_ROOM.across &&
  Math.abs((z - lie.z) / pixel + NAME_LIFT) < NAME_ROOM.down;

const liesNear = (water: Water, { x, z, size }: Area): Lie[] =>
  water.lies.filter((lie) => Math.hypot(lie.x - x - size / 2, lie.z - z - size / 2) < size + LIE_RADIUS + 2);

function drawLie(pen: Pen, lie: Lie, pixel: number): void {
  const { ink, plan } = LIE_LOOKS[lie.id];
  circle(pen, lie, LIE_RADIUS);
  pen.fillStyle = `${ink}0c`;
  pen.fill();
  pen.setLineDash([10 * pixel, 7 * pixel, 0, 7 * pixel]);
  pen.lineWidth = 1.2 * pixel;
  pen.strokeStyle = `${ink}70`;
  pen.stroke();
  pen.setLineDash(SOLID);

  const sprouts = sow(lie, plan);
  const isAlone = sprouts.length === 1;
  for (const { x, z, glyph, metres, chance } of sprouts) {
    if (!isAlone && isUnderName(lie, { x, z }, pixel)) continue;
    standAt(pen, { x, z, heading: (chance - 0.5) * (glyph === 'pad' ? 6 : 0.2) }, pixel);
    pen.translate(0, isAlone ? metres / pixel - NAME_LIFT / 2 : metres / pixel / 2);
    pen.globalAlpha = isAlone ? 0.8 : 0.35 + 0.35 * chance;
    drawGlyph(pen, glyph, metres / pixel, ink);
    pen.restore();
  }
}

/** Each lie's limit, and its symbols. */
export function drawLies(pen: Pen, water: Water, area: Area, pixel: number): void {
  for (const lie of liesNear(water, area)) drawLie(pen, lie, pixel);
}

export function drawLieNames(pen: Pen, water: Water, area: Area, pixel: number): void {
  for (const lie of liesNear(water, area)) {
    standAt(pen, { ...lie, heading: 0 }, pixel);
    pen.textAlign = 'center';
    pen.letterSpacing = '3px';
    letter(pen, lie.name.toUpperCase(), 0, -NAME_LIFT, INK.pearl, 15);
    pen.restore();
  }
}
