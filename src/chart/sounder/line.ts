import { FULL } from '@/game/fight/tension';
import { descentOf, fightOf } from '@/game/line/state';
import { clamp, lerp } from '@/maths/scalar';
import { isStrained } from '@/play/view/hud';
import { glow, INK, stamp, type Part } from '../pen';
import type { Spot } from '../screen';
import { spotOf, type Sheet } from './sheet';

const FLAME = '#ffc46e';
/** In pixels, about the flame. */
const LANTERN: Part[] = [
  { path: 'M-4 -6H4L5.5 0L4 6H-4L-5.5 0Z', fill: '#fff3d6', stroke: '#a58a5e', width: 1.2 },
  { path: 'M-5 -6L0 -11L5 -6ZM-4 6H4L0 9Z', fill: '#a58a5e', stroke: '#a58a5e' },
  { path: 'M0 9V16a3 3 0 1 1 -6 0v-2', stroke: INK.pearl, width: 1.1 },
];
/** Metres: the height of the cast's arc, and how far the lantern lights the water. */
const ARC = 1.2;
const LIGHT = 1.7;

/** Where the lure is: on its arc from the rod's tip, and then in the water. */
export function lureSpot(sheet: Sheet, tip: Spot): Spot {
  const { view, frame } = sheet;
  const { flight } = view;
  const { x, y } = spotOf(sheet, view.lure);
  return {
    x: lerp(tip.x, x, flight),
    y: lerp(tip.y, y, flight) - 4 * ARC * frame.size * flight * (1 - flight),
  };
}

/** The lantern's light, which goes under the fish. */
export function drawLight({ pen, frame, view }: Sheet, { x, y }: Spot): void {
  pen.globalAlpha = fightOf(view.world) ? 0.3 : 0.6;
  glow(pen, x, y, Math.max(LIGHT * frame.size, 50), FLAME);
  pen.globalAlpha = 1;
}

/** A slack line runs out over the water and hangs down to the lure. A taut one is straight. */
export function drawLine({ pen, view, frame }: Sheet, tip: Spot, end: Spot): void {
  const { world } = view;
  const [fight, descent] = [fightOf(world), descentOf(world)];
  const isGold = world.line.state === 'biting' || view.pulse !== null;
  const slack = fight ? 0.5 * clamp(1 - (2.5 * fight.tension) / FULL) : isGold ? 0 : 1;
  const surface = Math.min(frame.yOf(0), end.y);
  pen.beginPath();
  pen.moveTo(tip.x, tip.y);
  pen.quadraticCurveTo(
    lerp((tip.x + end.x) / 2, lerp(tip.x, end.x, 0.85), slack),
    lerp((tip.y + end.y) / 2, surface, slack),
    end.x,
    end.y,
  );
  pen.strokeStyle = isGold ? INK.gold : fight && isStrained(fight) ? INK.rose : INK.pearl;
  pen.lineWidth = isGold || fight ? 1.8 : 1.1;
  pen.globalAlpha = isGold || fight || descent?.winding ? 1 : 0.6;
  pen.stroke();
  pen.globalAlpha = 1;
}

export function drawLantern({ pen, view, time }: Sheet, { x, y }: Spot): void {
  const descent = descentOf(view.world);
  const isJolted = descent?.attention?.stage === 'nip' || descent?.action === 'twitch';
  glow(pen, x, y, 26, FLAME);
  stamp(pen, LANTERN, x, y, 1, isJolted ? 0.35 * Math.sin(time * 26) : 0.08 * Math.sin(time * 2));
}
