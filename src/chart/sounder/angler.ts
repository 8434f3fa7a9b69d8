import { FULL } from '@/game/fight/tension';
import { behindOf } from '@/game/line/plane';
import { fightOf } from '@/game/line/state';
import { lerp, smoothstep } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import { drawParts, INK, type Part, type Pen } from '../pen';
import type { Spot } from '../screen';
import { spotOf, type Sheet } from './sheet';
import { surfaceAt } from './water';

// The parts are in centimetres, seen from the side, facing right. The skiff's origin is on the waterline, and hers is between her feet.
const HULL = 'M-150 -36Q20 -22 204 -52Q180 6 120 16Q-20 24 -140 14Z';
const SKIFF: Part[] = [
  { path: HULL, fill: '#33291e', stroke: '#6f5c45', width: 2 },
  { path: 'M-147 -19Q20 -6 194 -32M-143 -2Q20 9 176 -10', stroke: '#1f1811', width: 2 },
  { path: 'M-150 -36Q20 -22 204 -52l3 -10', stroke: '#a58a5e', width: 6 },
  { path: 'M-150 -38Q20 -24 204 -54', stroke: INK.gold, width: 1.5 },
];
const LEGS: Part[] = [
  { path: 'M-9 -98L-16 -52L-28 -8L-29 0H-9L-19 -8L-4 -50L6 -92Z', fill: '#14202e', stroke: '#5d7390' },
  { path: 'M-6 -96L12 -52L14 0H36L24 -9L25 -55L11 -100Z', fill: '#1b2a3c', stroke: '#5d7390' },
  { path: 'M19 -52L19 -12M-11 -48L-22 -12', stroke: '#9db4c8', width: 6 },
];
/** From here on the origin is her hips, about which she leans. */
const HIPS = 96;
const CAPE: Part[] = [
  {
    path: 'M-2 -50C-24 -40 -26 10 -56 52Q-42 50 -34 60Q-24 52 -12 56C-8 20 -6 -10 2 -44Z',
    fill: '#0d2c38',
    stroke: INK.gold,
    width: 1.2,
  },
  { path: 'M-10 -34Q-18 20 -33 56', stroke: '#27676b', width: 1.4 },
];
const TRUNK: Part[] = [
  {
    path: 'M-5 -73C-24 -82 -22 -54 -30 -40Q-34 -30 -42 -26C-20 -26 -16 -50 -8 -66Z',
    fill: '#b9c3e8',
    stroke: '#7f8cb8',
    width: 0.8,
  },
  { path: 'M-8 -12L-14 16L2 22L15 12L8 -12Z', fill: '#0d2c38', stroke: INK.gold },
  { path: 'M-7 -10Q-11 -32 -7 -50H6Q15 -38 11 -28L8 -10Z', fill: '#9db4c8', stroke: '#14202e' },
  { path: 'M-8 -10H9', stroke: INK.gold, width: 3 },
  { path: 'M-1 -50V-60L-3 -70L9 -72L10 -66L12 -62L10 -61L9 -55L4 -56V-50Z', fill: '#f0cdbd' },
  {
    path: 'M11 -69C10 -81 -9 -80 -8 -66Q-7 -58 -1 -55L2 -67Z',
    fill: '#d3daf2',
    stroke: '#7f8cb8',
    width: 0.8,
  },
  { path: 'M0 -42L10 -22', stroke: '#14202e', width: 8 },
  { path: 'M11 -21L29 -24', stroke: '#9db4c8', width: 6.5 },
  { path: 'M32 -25h2', stroke: '#f0cdbd', width: 6 },
  { path: 'M-9 -41C-10 -55 9 -55 10 -41Q0 -35 -9 -41Z', fill: INK.pearl, stroke: INK.gold, width: 1.3 },
];
/** The rod's tip from her hips, slack and under full load. */
const TIP = { slack: { x: 178, y: -104 }, loaded: { x: 176, y: -34 } };
/** Radians that she leans back under full load. */
const LEAN = 0.3;

function drawSkiff(sheet: Sheet, opacity: number): void {
  const { pen, view, frame, section } = sheet;
  const { skiff } = view;
  const x = frame.xOf(section.along(skiff));
  const facing = section.facing(skiff.heading);
  const unit = frame.size / 100;
  pen.save();
  pen.globalAlpha = opacity * smoothstep(5, 2, Math.abs(behindOf(section, skiff)));
  pen.translate(x, surfaceAt(sheet, x));
  pen.scale(unit * (facing < 0 ? -1 : 1) * Math.max(Math.abs(facing), 0.4), unit);
  drawParts(pen, SKIFF);
  pen.restore();
}

export function feetOf(sheet: Sheet): Spot {
  const { view, frame, section, water } = sheet;
  const { angler, world } = view;
  const x = frame.xOf(section.along(angler));
  const isAboard = world.angler.stance === 'aboard';
  return { x, y: isAboard ? surfaceAt(sheet, x) : frame.yOf(bedDepthAt(water, angler.x, angler.z)) };
}

/** Draws her in centimetres, `unit` pixels each, with her feet at the pen's origin, and gives the tip of her rod. */
export function drawFigure(pen: Pen, load: number, lean: number, unit: number, time: number): Spot {
  const tip = { x: lerp(TIP.slack.x, TIP.loaded.x, load), y: lerp(TIP.slack.y, TIP.loaded.y, load) };
  const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
  pen.save();
  drawParts(pen, LEGS);
  pen.translate(0, -HIPS);
  pen.rotate(lean);
  pen.save();
  pen.transform(1, 0, 0.03 * Math.sin(time * 1.3), 1, 0, 0);
  drawParts(pen, CAPE);
  pen.restore();
  pen.beginPath();
  pen.moveTo(8, -9);
  pen.quadraticCurveTo(115, -80, tip.x, tip.y);
  pen.strokeStyle = INK.gold;
  pen.lineWidth = Math.max(2.2, 1.4 / unit);
  pen.stroke();
  drawParts(pen, TRUNK);
  pen.restore();
  return { x: tip.x * cos - tip.y * sin, y: tip.x * sin + tip.y * cos - HIPS };
}

/** Draws the angler and her skiff, and gives the tip of her rod. */
export function drawAngler(sheet: Sheet): Spot {
  const { pen, view, frame, time } = sheet;
  const { world } = view;
  const isAboard = world.angler.stance === 'aboard';
  const load = (fightOf(world)?.tension ?? 0) / FULL;
  const unit = frame.size / 100;
  const { x, y: feet } = feetOf(sheet);
  const facing = spotOf(sheet, view.lure).x < x ? -1 : 1;

  // An empty skiff is faint, or she would seem to stand in it.
  if (!isAboard) drawSkiff(sheet, 0.4);
  pen.save();
  pen.translate(x, feet);
  pen.scale(facing * unit, unit);
  const tip = drawFigure(pen, load, -LEAN * load, unit, time);
  pen.restore();
  if (isAboard) drawSkiff(sheet, 1);
  return { x: x + facing * unit * tip.x, y: feet + unit * tip.y };
}
