import { Random } from '@/maths/random';
import { formatCount } from '@/ui/format';
import { BOUNDS } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';
import { isUnderName } from './lies/print';
import { drawParts, INK, standAt, type Pen } from './pen';
import type { Area } from './Relief';

/** Pixels between stations, each of which has a cross, a sounding and an arrow for the current. */
const STATION_PITCH = 190;
const CROSS = [{ path: 'M-4 0H4M0 -4V4', stroke: 'rgb(237 243 242 / 0.22)' }];
const ARROW = [
  { path: 'M0 30q5 -8 0 -15t0 -15t0 -15V-30m-4 7l4 -7l4 7', stroke: 'rgb(127 227 212 / 0.34)', width: 1.5 },
];
/** Metres a second. */
const CURRENT = { slack: 0.03, strong: 0.5 };
const FAR = 1000;

/** Shallow soundings carry their tenths as a subscript, as on a sea chart. */
function drawSounding(pen: Pen, depth: number): void {
  const tenths = Math.round(depth * 10);
  pen.fillStyle = 'rgb(200 232 228 / 0.5)';
  pen.font = 'italic 400 14px Jost, sans-serif';
  pen.textAlign = 'right';
  pen.fillText(formatCount(Math.floor(tenths / 10)), 0, 0);
  if (depth >= 20) return;
  pen.font = 'italic 400 11px Jost, sans-serif';
  pen.textAlign = 'left';
  pen.fillText(String(tenths % 10), 1, 4);
}

function drawStation(pen: Pen, water: Water, column: number, row: number, pixel: number): void {
  const random = new Random(column * 7919 + row * 104729);
  const at = (east: number, south: number): Point => ({
    x: (column + east) * STATION_PITCH * pixel,
    z: (row + south) * STATION_PITCH * pixel,
  });
  standAt(pen, { ...at(0, 0), heading: 0 }, pixel);
  drawParts(pen, CROSS);
  pen.restore();

  const sounded = at(random.between(0.2, 0.5), random.between(0.15, 0.85));
  standAt(pen, { ...sounded, heading: 0 }, pixel);
  if (!water.lies.some((lie) => isUnderName(lie, sounded, pixel)))
    drawSounding(pen, water.depthAt(sounded.x, sounded.z));
  pen.restore();

  const drifted = at(0.78, random.between(0.25, 0.75));
  const flow = water.currentAt(drifted.x, drifted.z, { x: 0, z: 0 });
  const speed = Math.hypot(flow.x, flow.z);
  if (speed < CURRENT.slack) return;
  standAt(
    pen,
    { ...drifted, heading: Math.atan2(flow.x, -flow.z) },
    pixel * (0.6 + 0.6 * Math.min(speed / CURRENT.strong, 1)),
  );
  drawParts(pen, ARROW);
  pen.restore();
}

function drawLimits(pen: Pen, pixel: number): void {
  const charted = new Path2D();
  charted.roundRect(-BOUNDS, -BOUNDS, 2 * BOUNDS, 2 * BOUNDS, 1);
  pen.strokeStyle = INK.aqua;
  pen.lineWidth = pixel;
  pen.stroke(charted);
  charted.rect(-FAR, -FAR, 2 * FAR, 2 * FAR);
  pen.fillStyle = 'rgb(10 18 22 / 0.8)';
  pen.fill(charted, 'evenodd');
}

/** What a surveyor adds to the relief: a grid, soundings, the set of the current and the limits of the water. */
export function drawSurvey(pen: Pen, water: Water, { x, z, size }: Area, pixel: number): void {
  const pitch = STATION_PITCH * pixel;
  for (let row = Math.floor(z / pitch); row <= Math.ceil((z + size) / pitch); row++) {
    for (let column = Math.floor(x / pitch); column <= Math.ceil((x + size) / pitch); column++)
      drawStation(pen, water, column, row, pixel);
  }
  drawLimits(pen, pixel);
}
