import { alongOf } from '@/game/line/plane';
import { pointFrom } from '@/game/space/body';
import { clamp, fract, GOLDEN_RATIO } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import { dot, glow, INK, SOLID } from '../pen';
import { footOf, tintOf, type Sheet } from './sheet';

const SKY = { high: '#060c14', low: '#172f3c', metres: 4, stars: 50 };
/** Metres between shafts, and how far each leans for a metre of depth. */
const SHAFTS = { pitch: 1.9, lean: 0.22 };
/** Motes fill a tile of this many pixels, which repeats. */
const MOTES = { count: 26, tile: 520, pixelsAMetre: 70 };
const WAVE_PIXELS = 10;

const point: Point = { x: 0, z: 0 };

/** From 0 to 1, and always the same for one seed. */
export const chanceOf = (seed: number): number => fract(Math.sin(seed * 12.9898) * 43758.5453);

/** The screen's y of the moving surface. */
export function surfaceAt({ water, section, frame, time }: Sheet, x: number): number {
  pointFrom(section, section.right, frame.alongAt(x), point);
  return frame.yOf(-surfaceHeight(water, point.x, point.z, time));
}

function drawShafts({ pen, frame, look, time }: Sheet): void {
  const [top, foot] = [frame.yOf(0), frame.yOf(look.moonlit)];
  if (foot < 0) return;
  const light = pen.createLinearGradient(0, top, 0, foot);
  light.addColorStop(0, `${look.motes}14`);
  light.addColorStop(1, `${look.motes}00`);
  pen.fillStyle = light;
  const lean = SHAFTS.lean * look.moonlit;
  const last = (frame.alongAt(frame.width) + lean) / SHAFTS.pitch + 1;
  for (let shaft = Math.floor(frame.alongAt(0) / SHAFTS.pitch) - 1; shaft < last; shaft++) {
    const along = (shaft + chanceOf(shaft)) * SHAFTS.pitch + 0.15 * Math.sin(time * 0.3 + shaft);
    const half = 0.06 + 0.3 * chanceOf(shaft + 0.5);
    pen.beginPath();
    pen.moveTo(frame.xOf(along - half), top);
    pen.lineTo(frame.xOf(along + half), top);
    pen.lineTo(frame.xOf(along - lean + 2.4 * half), foot);
    pen.lineTo(frame.xOf(along - lean - 2.4 * half), foot);
    pen.fill();
  }
}

/** Each band is a little lighter than the water between, and ruled at its top and foot. */
function drawBands({ pen, frame, water, look }: Sheet): void {
  pen.fillStyle = `${look.motes}07`;
  pen.strokeStyle = `${look.motes}50`;
  pen.lineWidth = 1.2;
  pen.setLineDash([0, 7]);
  pen.beginPath();
  for (const [top, foot] of water.column.bands)
    pen.fillRect(0, frame.yOf(top), frame.width, (foot - top) * frame.down);
  for (const depth of new Set(water.column.bands.flat())) {
    if (depth === 0) continue;
    pen.moveTo(0, frame.yOf(depth));
    pen.lineTo(frame.width, frame.yOf(depth));
  }
  pen.stroke();
  pen.setLineDash(SOLID);
}

/** They pass as the frame moves, and go with the current, so both can be seen in empty water. */
function drawMotes({ pen, frame, water, look, time, view }: Sheet): void {
  const { tile, count } = MOTES;
  const { plane } = view.world;
  water.currentAt(plane.x, plane.z, point);
  const drift = alongOf(plane, { x: plane.x + point.x, z: plane.z + point.z }) * time * MOTES.pixelsAMetre;
  const [firstX, firstY] = [frame.xOf(0), frame.yOf(0)];
  for (let mote = 0; mote < count; mote++) {
    const left = fract((firstX + drift + 8 * Math.sin(time * 0.3 + mote)) / tile + chanceOf(mote)) * tile;
    const top = fract((firstY + time * 4) / tile + mote * GOLDEN_RATIO) * tile;
    for (let y = top; y < frame.height; y += tile) {
      const shines = mote % 4 === 0 ? clamp(frame.depthAt(y) - (look.livingFrom ?? Infinity)) : 0;
      for (let x = left; x < frame.width; x += tile) {
        pen.globalAlpha = shines * (0.45 + 0.35 * Math.sin(time * 1.3 + mote));
        if (shines) glow(pen, x, y, 14, look.motes);
        pen.globalAlpha = 0.14 + 0.24 * chanceOf(mote + 0.3) + 0.4 * shines;
        pen.fillStyle = look.motes;
        dot(pen, x, y, 0.7 + chanceOf(mote + 0.7));
      }
    }
  }
  pen.globalAlpha = 1;
}

export function drawWater(sheet: Sheet): void {
  const { pen, frame, water } = sheet;
  pen.fillStyle = tintOf(sheet, frame.yOf(0), frame.yOf(footOf(water)));
  pen.fillRect(0, 0, frame.width, frame.height);
  drawShafts(sheet);
  drawBands(sheet);
  drawMotes(sheet);
}

/** The night above the water, and the waterline. */
export function drawSky(sheet: Sheet): void {
  const { pen, frame, section } = sheet;
  const level = frame.yOf(0);
  if (level < -frame.size) return;
  const waterline = new Path2D();
  for (let x = 0; x < frame.width + WAVE_PIXELS; x += WAVE_PIXELS) waterline.lineTo(x, surfaceAt(sheet, x));
  const sky = new Path2D(waterline);
  sky.lineTo(frame.width + WAVE_PIXELS, -2 * frame.size);
  sky.lineTo(0, -2 * frame.size);
  const night = pen.createLinearGradient(0, frame.yOf(-SKY.metres), 0, level);
  night.addColorStop(0, SKY.high);
  night.addColorStop(1, SKY.low);
  pen.fillStyle = night;
  pen.fill(sky);

  pen.fillStyle = INK.pearl;
  for (let star = 0; star < SKY.stars; star++) {
    pen.globalAlpha = 0.15 + 0.45 * chanceOf(star + 0.2);
    dot(pen, chanceOf(star) * frame.width, level - 30 - 260 * fract(star * GOLDEN_RATIO), 0.8);
  }
  // It keeps to the side of the screen that the angler is not on.
  const side = section.along(sheet.view.angler) < 0 ? 1 : -1;
  const moon = { x: (0.5 + 0.27 * side) * frame.width, y: level - 1.9 * frame.size };
  pen.globalAlpha = 0.45;
  glow(pen, moon.x, moon.y, 0.9 * frame.size, INK.pearl);
  pen.globalAlpha = 0.9;
  pen.fillStyle = INK.pearl;
  dot(pen, moon.x, moon.y, 0.13 * frame.size + 2);
  pen.strokeStyle = INK.aqua;
  for (const [width, opacity] of [
    [9, 0.1],
    [1.5, 0.85],
  ]) {
    pen.lineWidth = width;
    pen.globalAlpha = opacity;
    pen.stroke(waterline);
  }
  pen.globalAlpha = 1;
}
