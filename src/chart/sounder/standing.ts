import { behindOf } from '@/game/line/plane';
import { lerp, smoothstep } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Obstacle, Point } from '@/waters/types';
import { POST } from '../dock';
import { FORM_LOOKS } from '../obstacles';
import { dot, glow, INK } from '../pen';
import type { Sheet } from './sheet';
import { chanceOf } from './water';

/** Metres from the section at which something has faded from sight: behind it, and in front. */
const SEEN = { behind: 6, inFront: 1.5 };
/** Metres between the courses of a rock, and how much wider each kind is at its foot. */
const COURSE = 0.45;
const FLARE: Record<Obstacle['kind'], number> = { rock: 0.35, trunk: 0.3, pillar: 0.05 };
/** Metres over which something fades at its foot. */
const FOOTING = 1.6;
/** Metres above a dead tree's top, from one side of it to the other. */
const SPLINTERS = [0.5, 0.1, 0.9, 0.3, 0.45, 0, 0.3];
const BUOY_DRAUGHT = 0.7;
const TIMBER = { dark: '#33291e', edge: '#a58a5e' };

function clarityOf({ section }: Sheet, point: Point, radius: number): number {
  const behind = behindOf(section, point);
  return smoothstep(behind > 0 ? SEEN.behind : SEEN.inFront, 0, Math.abs(behind) - radius);
}

/** A colour that is lost in the water below `depth`, since the ground on which a far thing stands is not drawn. */
function fadingAt({ pen, frame }: Sheet, depth: number, colour: string): CanvasGradient {
  const fade = pen.createLinearGradient(0, frame.yOf(depth), 0, frame.yOf(depth + FOOTING));
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour}00`);
  return fade;
}

function drawObstacle(sheet: Sheet, obstacle: Obstacle): void {
  const { pen, frame, section, water } = sheet;
  const { x, z, radius, height, form, kind } = obstacle;
  const [middle, half] = [frame.xOf(section.along(obstacle)), radius * frame.across];
  const clarity = clarityOf(sheet, obstacle, radius);
  if (clarity === 0 || Math.abs(middle - frame.width / 2) > frame.width / 2 + 2 * half) return;
  const { foot, top, ragged } = FORM_LOOKS[form];
  const bed = bedDepthAt(water, x, z);
  const base = form === 'buoy' ? BUOY_DRAUGHT : bed + FOOTING;
  const courses = Math.ceil((height + base) / COURSE);
  const edgeAt = (course: number, side: number): [number, number] => {
    const depth = lerp(-height, base, course / courses);
    const crown = kind === 'rock' && depth < 0 ? Math.sqrt(1 - 0.85 * (depth / height) ** 2) : 1;
    const rough = 1 + 1.2 * ragged * (chanceOf(x + course * side) - 0.5);
    return [
      middle + side * half * crown * rough * (1 + FLARE[kind] * (Math.max(depth, 0) / base) ** 2),
      frame.yOf(depth),
    ];
  };
  const [outline, grain] = [new Path2D(), new Path2D()];
  for (let course = courses; course >= 0; course--) outline.lineTo(...edgeAt(course, -1));
  if (kind === 'trunk')
    SPLINTERS.forEach((metres, index) =>
      outline.lineTo(
        middle + half * lerp(-0.8, 0.8, index / (SPLINTERS.length - 1)),
        frame.yOf(-height - metres),
      ),
    );
  for (let course = 0; course <= courses; course++) outline.lineTo(...edgeAt(course, 1));
  for (const side of [-0.6, 0.35, 0.7]) {
    grain.moveTo(...edgeAt(1, side));
    for (let course = 2; course <= courses; course++) grain.lineTo(...edgeAt(course, side));
  }
  if (form === 'buoy') grain.rect(middle - 1, frame.yOf(base), 2, (bed - base) * frame.down);
  pen.globalAlpha = 0.8 * clarity;
  pen.fillStyle = fadingAt(sheet, bed, foot);
  pen.fill(outline);
  pen.strokeStyle = fadingAt(sheet, bed, top);
  pen.lineWidth = 1.5;
  pen.stroke(outline);
  pen.globalAlpha = 0.35 * clarity;
  pen.lineWidth = 1;
  pen.stroke(grain);
}

function drawTimber({ pen }: Sheet, x: number, y: number, width: number, height: number): void {
  pen.lineWidth = 1;
  pen.beginPath();
  pen.roundRect(x, y, width, height, 3);
  pen.fill();
  pen.stroke();
}

/** A pier's posts go down to the bed, and a raft's only to its floats. */
function drawDock(sheet: Sheet): void {
  const { pen, frame, section, water } = sheet;
  const { kind, x, width, fromZ, toZ, deckHeight, lanterns } = water.dock;
  const deck = frame.yOf(-deckHeight);
  for (let z = fromZ + 0.15; z < toZ; z += POST.pitch) {
    for (const side of [-1, 1]) {
      const post = { x: x + (side * width) / 2, z };
      pen.globalAlpha = 0.85 * clarityOf(sheet, post, 1);
      if (pen.globalAlpha === 0) continue;
      const at = frame.xOf(section.along(post));
      const bed = bedDepthAt(water, post.x, z);
      const foot = frame.yOf(kind === 'pier' ? bed + FOOTING : 0.3);
      pen.fillStyle = fadingAt(sheet, bed, TIMBER.dark);
      pen.strokeStyle = fadingAt(sheet, bed, TIMBER.edge);
      drawTimber(sheet, at - POST.radius * frame.size, deck, 2 * POST.radius * frame.size, foot - deck);
      for (const next of [
        { x, z },
        { x: post.x, z: Math.min(z + POST.pitch, toZ) },
      ])
        drawTimber(sheet, at, deck - 2, frame.xOf(section.along(next)) - at, 0.1 * frame.size);
    }
  }
  for (const lantern of lanterns) {
    const [at, high] = [frame.xOf(section.along(lantern)), deck - 1.1 * frame.size];
    pen.globalAlpha = clarityOf(sheet, lantern, 1);
    pen.fillStyle = TIMBER.dark;
    drawTimber(sheet, at - 1, high, 2, deck - high);
    glow(pen, at, high, 0.6 * frame.size, '#ffc46e');
    pen.fillStyle = INK.pearl;
    dot(pen, at, high, 0.05 * frame.size);
  }
}

/** Whatever stands in the water near the section, from its top to the bed. */
export function drawStanding(sheet: Sheet): void {
  for (const obstacle of sheet.water.obstacles) drawObstacle(sheet, obstacle);
  drawDock(sheet);
  sheet.pen.globalAlpha = 1;
}
