import { lerp, smoothstep } from '@/maths/scalar';
import { dot, glow, INK, ring } from '../pen';
import type { Spot } from '../screen';
import { WATER_LOOKS } from '../sounder/looks';
import { drawLine, flood, xOf, type Stage } from './stage';

const LAMP = '#6ce4ff';
/** Units across: where its eyes and its tail show, and the gap between its eyes. */
const ACROSS = { lights: 0.55, eyes: 0.11 };
const FADE_SECONDS = 0.3;

function drawLight({ pen, half }: Stage, x: number, y: number, colour: string): void {
  glow(pen, x, y, 0.22 * half, colour);
  pen.fillStyle = colour;
  dot(pen, x, y, 0.04 * half);
}

/** The second round. Nothing is seen but by its own lights. */
export function drawDark(stage: Stage): Spot {
  const { pen, bout, motion, leviathan, pane, height, half, time } = stage;
  const { phase = 'found', time: since = 1, side = 0, hasDecoy = false, sought = 0 } = bout.lights ?? {};
  const head = { x: xOf(stage, motion.swing), y: lerp(pane.top, pane.bottom, 0.3) };
  const risen = smoothstep(0, FADE_SECONDS, since);
  const isFading = phase === 'out' && sought === 1;
  const lit = phase === 'found' ? risen : isFading ? 1 - risen : 0;
  const length = height - head.y;
  const placeAt = (share: number): Spot => ({
    x: head.x + share * half * 0.6 * Math.sin(5 * share - 1.5 * time),
    y: head.y + 0.8 * share * length,
  });

  flood(stage, WATER_LOOKS.abyss.water[2]);
  // The line would give away where its head has gone.
  pen.globalAlpha = lit;
  drawLine(stage, { x: xOf(stage, 0), y: 0 }, head);
  leviathan.drawThrough(pen, placeAt, 0.9 * length, lit);
  if (phase === 'out' || lit === 1) return head;

  pen.globalAlpha = 1 - lit;
  for (const eye of [-1, 1])
    drawLight(stage, xOf(stage, side * ACROSS.lights + eye * ACROSS.eyes), head.y, INK.gold);
  if (hasDecoy) drawLight(stage, xOf(stage, -side * ACROSS.lights), head.y, LAMP);
  pen.strokeStyle = sought > 0 ? INK.aqua : INK.rose;
  pen.lineWidth = 3;
  if (sought)
    ring(pen, xOf(stage, Math.sign(sought) * side * ACROSS.lights), head.y, 0.3 * half, Math.abs(sought));
  pen.globalAlpha = 1;
  return head;
}
