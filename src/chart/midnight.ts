import type { Midnight } from '@/game/leviathan/Midnight';
import { STAGE_SECONDS } from '@/game/leviathan/stages';
import { distance } from '@/game/space/body';
import { clamp, lerp } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { Point, Water } from '@/waters/types';
import type { Camera } from './Camera';
import { circle, INK, type Pen } from './pen';

/** It leaves enough light for a shadow to be seen against. */
const VEIL = { colour: '#0a0f2e', opacity: 0.55, fallSeconds: 1.5 };
/** The Bell sends rings out from the skiff, and the rising sends them out from its head. */
const SWELL = { rings: 4, metres: 20, apart: 0.12, opacity: 0.5 };

/** Metres from its head to the tips of its flukes, at the most. */
const REACH = 30;

function darknessOf({ stage, time }: Midnight): number {
  if (stage === 'shadow') return clamp(time / VEIL.fallSeconds);
  return stage === 'leaving' ? 1 - time / STAGE_SECONDS.leaving : 1;
}

function drawSwell(pen: Pen, from: Point, progress: number, colour: string, pixel: number): void {
  pen.strokeStyle = colour;
  for (let ring = 0; ring < SWELL.rings; ring++) {
    const spread = clamp(progress * (1 + SWELL.rings * SWELL.apart) - ring * SWELL.apart);
    pen.globalAlpha = SWELL.opacity * (1 - spread) * clamp(spread * 20);
    pen.lineWidth = lerp(4, 1, spread) * pixel;
    circle(pen, from, SWELL.metres * spread);
    pen.stroke();
  }
}

export function drawVeil(pen: Pen, midnight: Midnight): void {
  pen.save();
  pen.resetTransform();
  pen.globalAlpha = VEIL.opacity * darknessOf(midnight);
  pen.fillStyle = VEIL.colour;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

/** Leaves out every rock and trunk that it could reach from its `head`, so that it passes beneath them. */
export function clipToOpenWater(pen: Pen, { obstacles }: Water, head: Point): void {
  // Each is cut out by itself, since two that overlap would cancel.
  for (const obstacle of obstacles.filter((each) => distance(each, head) < REACH + each.radius)) {
    circle(pen, obstacle, obstacle.radius);
    pen.rect(head.x - REACH, head.z - REACH, 2 * REACH, 2 * REACH);
    pen.clip('evenodd');
  }
}

/** Darkens the sheet, and moves the water. */
export function drawMidnight(pen: Pen, midnight: Midnight, angler: Point, camera: Camera): void {
  const { stage, time, fish: leviathan } = midnight;
  drawVeil(pen, midnight);
  if (isMotionReduced()) return;
  if (stage === 'shadow') drawSwell(pen, angler, time / STAGE_SECONDS.shadow, INK.gold, 1 / camera.scale);
  if (stage === 'rising') drawSwell(pen, leviathan, time / STAGE_SECONDS.rising, INK.pearl, 1 / camera.scale);
  pen.globalAlpha = 1;
}
