import { FULL } from '@/game/fight/tension';
import { BOIL_SECONDS, liftOf } from '@/game/leviathan/heaves';
import type { Heave } from '@/game/leviathan/types';
import { fightOf } from '@/game/line/state';
import { clamp, fract, lerp, TAU } from '@/maths/scalar';
import { drawParts, INK, ring, type Part } from '../pen';
import type { Spot } from '../screen';
import { drawFigure } from '../sounder/angler';
import { drawLine, flood, scatter, xOf, type Stage } from './stage';

/** The skiff from astern, in centimetres from where she stands. */
const TRANSOM = 'M-92 -42Q0 -32 92 -42Q80 22 0 28Q-80 22 -92 -42Z';
const HULL: Part[] = [
  { path: TRANSOM, fill: '#33291e', stroke: '#a58a5e', width: 4 },
  { path: 'M-84 -18Q0 -6 84 -18M-66 4Q0 16 66 4', stroke: '#1f1811', width: 2 },
];
/** A coil, whose ends run down out of the picture. */
const COIL = 'M-210 1100C-150 500 -170 44 0 44C170 44 150 500 210 1100';
const BACK: Part[] = [
  {
    path: 'M-130 110L-146 50L-100 56L-100 4L-58 20L-40 -22L-8 4L24 -24L44 12L90 -2L92 48L140 42L126 104L0 50Z',
    fill: '#153a7c',
    stroke: '#5c9cd0',
    width: 2,
  },
  { path: COIL, stroke: '#5c9cd0', width: 86 },
  { path: COIL, stroke: '#0e2454', width: 82 },
  { path: COIL, stroke: '#245490', width: 26 },
  {
    path: 'M-149 370h1M-135 272h1M-118 190h1M-96 125h1M-46 57h1M46 57h1M96 125h1M118 190h1M135 272h1M149 370h1',
    stroke: '#6ce4ff',
    width: 9,
  },
];
const NIGHT = { sky: '#0a0f2e', sea: '#0b2140' };
/** Radians at which a gunwale goes under, and that she leans. */
const TILT = { heel: 0.45, lean: 0.35 };
/** Centimetres: how far out its back comes up, from how deep, and to what depth. */
const HEAVING = { out: 95, from: 230, to: 8 };
const BUBBLES = 14;

function drawHeave({ pen, time }: Stage, heave: Heave): void {
  const gathered = clamp(1 + heave.time / BOIL_SECONDS) * clamp((heave.seconds - heave.time) * 4);
  pen.save();
  pen.globalAlpha = gathered;
  pen.translate(heave.side * HEAVING.out, 0);
  pen.strokeStyle = INK.aqua;
  pen.lineWidth = 2;
  for (let bubble = 0; bubble < BUBBLES; bubble++)
    ring(
      pen,
      150 * scatter(bubble) - 75,
      130 * fract(scatter(bubble + 0.5) - time),
      3 + 6 * scatter(-bubble),
    );
  pen.translate(0, lerp(HEAVING.from - 110 * gathered, HEAVING.to, liftOf(heave)));
  drawParts(pen, BACK);
  pen.restore();
}

/** The third round, from astern. */
export function drawWaterline(stage: Stage): Spot {
  const { pen, view, bout, motion, leviathan, pane, width, height, half, time } = stage;
  const skiff = { x: width / 2, y: lerp(pane.top, pane.bottom, 0.66) };
  const unit = Math.min(half / 260, (skiff.y - pane.top) / 260);
  const neck = skiff.y - pane.top;
  const placeAt = (share: number): Spot => ({
    x: xOf(stage, 0.75 - 0.9 * share ** 2 + 0.08 * Math.sin(TAU * share + time)),
    y: pane.top + 0.2 * neck + 1.6 * share * neck,
  });

  flood(stage, NIGHT.sky);
  leviathan.drawThrough(pen, placeAt, 1.7 * neck, 1);
  pen.fillStyle = `${NIGHT.sea}d8`;
  pen.fillRect(0, skiff.y, width, height);
  drawLine(stage, { x: 0, y: skiff.y }, { x: width, y: skiff.y });

  pen.save();
  pen.translate(skiff.x, skiff.y);
  pen.scale(unit, unit);
  if (bout.heave) drawHeave(stage, bout.heave);
  const heel = TILT.heel * motion.heel;
  pen.rotate(heel);
  const tip = drawFigure(
    pen,
    (fightOf(view.world)?.tension ?? 0) / FULL,
    TILT.lean * bout.lean - heel,
    unit,
    time,
  );
  drawParts(pen, HULL);
  if (bout.sinceBlow < 1) drawParts(pen, [{ path: TRANSOM, stroke: INK.rose, width: 5 }]);
  pen.restore();

  const [cos, sin] = [unit * Math.cos(heel), unit * Math.sin(heel)];
  drawLine(
    stage,
    { x: skiff.x + tip.x * cos - tip.y * sin, y: skiff.y + tip.x * sin + tip.y * cos },
    placeAt(0),
  );
  return skiff;
}
