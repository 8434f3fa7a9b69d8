import { SWIM_RANGE } from '@/game/line/descent';
import { clamp, lerp } from '@/maths/scalar';
import { convert, unitOf } from '@/ui/format';
import { trueDepthOf } from '@/waters/column';
import { POINTER } from '../badges';
import { dot, INK, letter, SOLID, stamp } from '../pen';
import { edgeToward, isInside, type Spot } from '../screen';
import { graduationsOf } from './graduations';
import { footOf, tintOf, type Sheet } from './sheet';
import type { Echo } from './Shoal';
import { bedAlong } from './subjects';

/** In pixels. */
const SCALE = { x: 8, tick: 7, leastPitch: 30, fade: 24 };
const OVERVIEW = { width: 22, inset: 9, end: 10 };
/** Pointers nearer than this many pixels are drawn as one. */
const POINTER_PITCH = 22;

function depthText(trueM: number): string {
  const depth = convert(trueM, 'm');
  return `${depth.toLocaleString('en', { maximumFractionDigits: depth < 10 ? 1 : 0 })} ${unitOf('m')}`;
}

/** True depths down the left edge, with a bar beside each band. It fades out under the HUD. */
export function drawScale({ pen, frame, water, view }: Sheet): void {
  const { top, bottom } = frame.pane;
  const within = (depth: number): number => clamp(frame.yOf(depth), top, bottom);
  pen.fillStyle = `${INK.pearl}50`;
  pen.fillRect(SCALE.x, within(0), 1, within(footOf(water)) - within(0));
  pen.fillStyle = `${INK.aqua}a0`;
  for (const [from, to] of water.column.bands) {
    if (within(to) - within(from) < 6) continue;
    pen.beginPath();
    pen.roundRect(SCALE.x - 4, within(from) + 2, 3, within(to) - within(from) - 4, 2);
    pen.fill();
  }
  pen.textAlign = 'left';
  for (const { depth, trueM } of graduationsOf(
    water,
    Math.max(0.6, Math.ceil(SCALE.leastPitch / frame.down - 1) * 1.5),
  )) {
    const y = frame.yOf(depth);
    pen.globalAlpha = 0.85 * clamp(1 + Math.min(y - top, bottom - y) / SCALE.fade);
    if (pen.globalAlpha === 0) continue;
    letter(pen, depthText(trueM), SCALE.x + SCALE.tick + 4, y + 4, INK.pearl);
    pen.fillRect(SCALE.x, y, SCALE.tick, 1);
  }
  pen.globalAlpha = 1;
  pen.fillStyle = INK.gold;
  dot(pen, SCALE.x + 0.5, within(view.lure.depth), 3.5);
}

/** Where this rod's line ends, if that is short of the column's foot. The water beyond is dimmed. */
export function drawReach({ pen, frame, water, view }: Sheet): void {
  const y = frame.yOf(view.reach);
  if (view.reach >= footOf(water) || y > frame.height) return;
  pen.fillStyle = `${INK.ground}40`;
  pen.fillRect(0, y, frame.width, frame.height - y);
  pen.beginPath();
  pen.moveTo(0, y);
  pen.lineTo(frame.width, y);
  pen.strokeStyle = INK.slate;
  pen.lineWidth = 1.5;
  pen.setLineDash([10, 8]);
  pen.stroke();
  pen.setLineDash(SOLID);
  pen.textAlign = 'right';
  letter(
    pen,
    `Line ends at ${depthText(trueDepthOf(water, view.reach))}`,
    frame.pane.right - 4,
    y + 18,
    INK.pearl,
  );
}

/** The whole column in a capsule at the right: its fish, the lure, the bed, and the part that the screen shows. */
export function drawOverview(sheet: Sheet, echoes: readonly Echo[]): void {
  const { pen, frame, water, view, section, look } = sheet;
  const { width, inset, end } = OVERVIEW;
  const { top, bottom } = frame.pane;
  const left = frame.width - inset - width;
  const yOf = (depth: number): number => lerp(top + end, bottom - end, clamp(depth / footOf(water)));
  const xOf = (along: number): number =>
    left + width / 2 + (width / 2 - 4) * clamp(along / SWIM_RANGE, -1, 1);
  const capsule = new Path2D();
  capsule.roundRect(left, top, width, bottom - top, width / 2);

  pen.save();
  pen.fillStyle = tintOf(sheet, top, bottom);
  pen.fill(capsule);
  pen.fillStyle = `${INK.ground}70`;
  pen.fill(capsule);
  pen.clip(capsule);
  pen.fillStyle = `${INK.pearl}14`;
  for (const [from, to] of water.column.bands)
    pen.fillRect(left, yOf(from) + 1, width, yOf(to) - yOf(from) - 2);
  pen.fillStyle = `${look.echo}60`;
  pen.fillRect(left, yOf(bedAlong(water, section, section.along(view.lure))), width, bottom);
  pen.fillStyle = INK.slate;
  if (view.reach < footOf(water)) pen.fillRect(left, yOf(view.reach), width, 2);
  pen.restore();
  pen.strokeStyle = `${INK.pearl}40`;
  pen.lineWidth = 1;
  pen.stroke(capsule);

  const [from, to] = [yOf(frame.depthAt(top)), yOf(frame.depthAt(bottom))];
  pen.beginPath();
  pen.roundRect(left - 3, from - end - 3, width + 6, to - from + 2 * end + 6, width / 2 + 3);
  pen.strokeStyle = `${INK.aqua}b0`;
  pen.stroke();
  for (const { shown } of echoes) {
    pen.fillStyle = shown.mark === 'cursed' ? INK.rose : shown.mark ? INK.gold : `${INK.pearl}90`;
    dot(pen, xOf(section.along(shown)), yOf(shown.depth), shown.mark ? 2 : 1.5);
  }
  pen.fillStyle = INK.ground;
  dot(pen, xOf(section.along(view.lure)), yOf(view.lure.depth), 5);
  pen.fillStyle = INK.pearl;
  dot(pen, xOf(section.along(view.lure)), yOf(view.lure.depth), 3.5);
}

/** Gold arrows to the uncaught fish and the guardians that are out of the frame. */
export function drawPointers({ pen, frame }: Sheet, echoes: readonly Echo[]): void {
  const { pane } = frame;
  const seen = { left: 0, right: frame.width, top: pane.top / 2, bottom: (pane.bottom + frame.height) / 2 };
  const drawn: Spot[] = [];
  for (const { shown, middle } of echoes) {
    if (shown.mark === null || shown.mark === 'cursed' || isInside(seen, middle)) continue;
    const { x, y, angle } = edgeToward({ ...pane, left: pane.left + POINTER_PITCH }, middle);
    if (drawn.some((other) => Math.hypot(other.x - x, other.y - y) < POINTER_PITCH)) continue;
    drawn.push({ x, y });
    pen.globalAlpha = 0.85 * shown.fish.presence;
    stamp(pen, POINTER, x, y, 0.9, angle);
  }
  pen.globalAlpha = 1;
}
