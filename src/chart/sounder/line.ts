import type { Fight } from '@/game/fight/types';
import { descentOf, fightOf } from '@/game/line/state';
import { lerp } from '@/maths/scalar';
import { isStrained } from '@/play/view/hud';
import { humOf, slackOf } from '@/play/view/lineLoad';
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
/** In a fight: a full belly as a share of the line's length, and at most in pixels; and the pixels and the pace of its hum. */
const FOUGHT = { belly: 0.3, deepest: 150, hum: 4, pace: 83 };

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

/** The curve of a line that is being fought on. Slack, it sags. Under load it is straight, and hums. */
function fightingBend({ time }: Sheet, fight: Fight, tip: Spot, end: Spot): Spot {
  const [across, down] = [end.x - tip.x, end.y - tip.y];
  const length = Math.hypot(across, down) || 1;
  const belly = Math.min(FOUGHT.belly * length, FOUGHT.deepest) * slackOf(fight);
  const off = (Math.sign(across) * belly + FOUGHT.hum * humOf(fight) * Math.sin(time * FOUGHT.pace)) / length;
  // Its deepest part is near the fish, which a long line's middle is not.
  const back = Math.min(0.5, (2 * FOUGHT.deepest) / length);
  return { x: end.x - back * across - off * down, y: end.y - back * down + off * across };
}

/** A lure's line runs out over the water and hangs down to it, until a bite draws it straight. */
export function drawLine(sheet: Sheet, tip: Spot, end: Spot): void {
  const { pen, view, frame } = sheet;
  const { world } = view;
  const [fight, descent] = [fightOf(world), descentOf(world)];
  const isGold = world.line.state === 'biting' || view.pulse !== null;
  const hanging = { x: lerp(tip.x, end.x, 0.85), y: Math.min(frame.yOf(0), end.y) };
  const bend = fight ? fightingBend(sheet, fight, tip, end) : isGold ? end : hanging;
  pen.beginPath();
  pen.moveTo(tip.x, tip.y);
  pen.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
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
