import type { Move } from '@/catalogue/types';
import type { Fight } from '@/game/fight/types';
import { descentOf, fightOf } from '@/game/line/state';
import { WARY_SECONDS } from '@/game/line/tempting';
import type { Attention, Refusal, Stage } from '@/game/line/types';
import { clamp, fract, lerp, TAU } from '@/maths/scalar';
import { glow, INK, ring, SOLID, stamp, type Part, type Pen } from '../pen';
import type { Spot } from '../screen';
import type { Sheet } from './sheet';
import type { Echo } from './Shoal';

// All are in pixels. Aqua is interest, pearl a touch or a fright, slate a refusal, and gold is kept for the moment to act.
const ALERT: Part[] = [{ path: 'M-9 0L-15 -9M0 -3V-15M9 0L15 -9', stroke: INK.aqua, width: 2 }];
const BRACKET: Part[] = [{ path: 'M6 -6L0 0L6 6', stroke: INK.aqua, width: 2.2 }];
const NIBBLE: Part[] = [
  {
    path: 'M-17 -8Q-21 0 -17 8M17 -8Q21 0 17 8M-24 -5Q-26 0 -24 5M24 -5Q26 0 24 5',
    stroke: INK.pearl,
    width: 1.4,
  },
];
const RAY: Part[] = [{ path: 'M44 -2.5L66 0L44 2.5Z', fill: INK.gold }];
const TURNED_AWAY: Part[] = [
  { path: 'M0 -10a10 10 0 1 0 .01 0', fill: INK.ground, stroke: INK.slate, width: 1.5 },
  { path: 'M-4 -4L4 4M4 -4L-4 4', stroke: INK.pearl, width: 1.6 },
];
const FRIGHT: Part[] = [{ path: 'M3 -12L-6 2H0L-3 12L7 -3H1Z', fill: INK.pearl }];
const CHEVRON: Part[] = [
  { path: 'M-5 -10L5 0L-5 10', stroke: INK.shadow, width: 6 },
  { path: 'M-5 -10L5 0L-5 10', stroke: INK.gold, width: 3 },
];
const SHAKE: Part[] = [{ path: 'M-21 4l7 -9l7 9l7 -9l7 9l7 -9l7 9', stroke: INK.gold, width: 3 }];
const RADIUS = { interest: 22, bite: 36 };
/** The seconds for which a refusal is shown, and a bolt's wake. */
const SHOWN = { refusal: 2.5, bolt: 0.8 };

const overHead = ({ middle, height }: Echo): number => middle.y - height / 2 - 14;

/** Streaks behind a fish that is going fast. */
function drawWake(
  pen: Pen,
  { middle, length, height, facing, pitch }: Echo,
  colour: string,
  reach: number,
): void {
  pen.save();
  pen.translate(middle.x, middle.y);
  pen.scale(-facing, 1);
  pen.rotate(-pitch);
  pen.beginPath();
  for (const row of [-1, 0, 1]) {
    pen.moveTo(length * (0.58 - 0.1 * Math.abs(row)), row * 0.35 * height);
    pen.lineTo(length * 0.58 + reach * (1 - 0.4 * Math.abs(row)), row * 0.35 * height);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = 1.3;
  pen.stroke();
  pen.restore();
}

function drawBubbles(pen: Pen, { x, y }: Spot, count: number, spread: number, time: number): void {
  pen.strokeStyle = INK.pearl;
  pen.lineWidth = 1;
  for (let bubble = 0; bubble < count; bubble++)
    ring(
      pen,
      x + spread * Math.sin(bubble * 2.4),
      y - 10 - 34 * fract(time + bubble / count),
      1.4 + (bubble % 3) * 0.7,
    );
}

function drawGaze(pen: Pen, echo: Echo, lure: Spot): void {
  pen.beginPath();
  pen.moveTo(echo.x, echo.y);
  pen.lineTo(lure.x, lure.y);
  pen.strokeStyle = INK.aqua;
  pen.lineWidth = 2;
  pen.setLineDash([0, 7]);
  pen.stroke();
  pen.setLineDash(SOLID);
}

const STAGES: Record<Stage, (sheet: Sheet, echo: Echo, lure: Spot, attention: Attention) => void> = {
  notice({ pen }, echo, lure) {
    drawGaze(pen, echo, lure);
    stamp(pen, ALERT, lerp(echo.x, echo.middle.x, 0.4), overHead(echo) + 8);
  },
  follow({ pen }, echo, lure, { interest }) {
    drawGaze(pen, echo, lure);
    pen.lineWidth = 2.5;
    ring(pen, lure.x, lure.y, RADIUS.interest, interest);
    pen.strokeStyle = `${INK.aqua}38`;
    ring(pen, lure.x, lure.y, RADIUS.interest);
  },
  close({ pen }, echo, lure, { left }) {
    const radius = RADIUS.interest + 36 * clamp(left, 0, 0.5);
    for (let angle = TAU / 8; angle < TAU; angle += TAU / 4)
      stamp(pen, BRACKET, lure.x + radius * Math.cos(angle), lure.y + radius * Math.sin(angle), 1, angle);
    drawWake(pen, echo, INK.aqua, 22);
  },
  nip({ pen, time }, _, lure) {
    stamp(pen, NIBBLE, lure.x, lure.y);
    drawBubbles(pen, lure, 3, 8, time);
  },
  bite({ pen, view }, _, lure) {
    pen.globalAlpha = 0.6;
    glow(pen, lure.x, lure.y, 120, INK.gold);
    pen.globalAlpha = 1;
    for (let ray = 0; ray < 12; ray++) stamp(pen, RAY, lure.x, lure.y, 1, (ray * TAU) / 12);
    pen.strokeStyle = INK.gold;
    pen.lineWidth = 5;
    ring(pen, lure.x, lure.y, RADIUS.bite, clamp(view.biteLeft ?? 0));
  },
};

function drawRefusal({ pen, time }: Sheet, echo: Echo, { why, fish }: Refusal): void {
  const since = WARY_SECONDS - fish.wary;
  pen.globalAlpha = clamp(2 * (SHOWN.refusal - since));
  stamp(pen, why === 'scared' ? FRIGHT : TURNED_AWAY, echo.middle.x, overHead(echo) - 14);
  if (why === 'scared') {
    pen.globalAlpha = clamp(3 * (SHOWN.bolt - since));
    drawWake(pen, echo, INK.pearl, 80);
    drawBubbles(pen, { x: echo.x - echo.facing * (echo.length + 24), y: echo.y + 22 }, 9, 22, time);
  }
  pen.globalAlpha = 1;
}

/** Chevrons point the way that the fish is about to go, and stream that way once it does. */
function drawMove(sheet: Sheet, echo: Echo, fight: Fight): void {
  const { pen, view, section, time } = sheet;
  const { beat, move, beatTime, beatLength, leaps } = fight;
  if (beat === 'rest') return;
  const { middle } = echo;
  if (beat === 'tell') {
    pen.strokeStyle = INK.gold;
    pen.lineWidth = 2;
    ring(pen, echo.x, echo.y, lerp(46, 12, beatTime / beatLength));
  } else {
    drawWake(pen, echo, INK.pearl, 46);
    if (echo.shown.depth > 0.5) drawBubbles(pen, middle, 6, length / 3, time);
  }
  if (move === 'jump' && !leaps) return stamp(pen, SHAKE, middle.x, overHead(echo) - 8);
  const toHer = section.along(view.angler) - section.along(view.lure);
  const angles: Record<Move, number> = {
    run: Math.atan2(0, fight.heading),
    dive: Math.atan2(1, 0.6 * fight.heading),
    charge: Math.atan2(-view.lure.depth, toHer),
    jump: -TAU / 4,
  };
  const [across, down] = [Math.cos(angles[move]), Math.sin(angles[move])];
  for (let chevron = 0; chevron < 3; chevron++) {
    const out = 18 + 14 * (chevron + (beat === 'move' ? fract(time * 3) : 0));
    pen.globalAlpha = beat === 'move' ? 1 : clamp((3 * beatTime) / beatLength - chevron + 1, 0.3);
    stamp(pen, CHEVRON, echo.x + across * out, echo.y + down * out, 1, angles[move]);
  }
  pen.globalAlpha = 1;
}

/** What the fish are doing about the lure, or about the hook. */
export function drawActing(sheet: Sheet, echoes: readonly Echo[], lure: Spot): void {
  const { world } = sheet.view;
  const [fight, descent] = [fightOf(world), descentOf(world)];
  for (const echo of echoes) {
    const { fish } = echo.shown;
    if (fish === fight?.fish) drawMove(sheet, echo, fight);
    else if (fish === descent?.attention?.fish) {
      STAGES[descent.attention.stage](sheet, echo, lure, descent.attention);
    } else if (fish === descent?.refusal?.fish) drawRefusal(sheet, echo, descent.refusal);
  }
}
