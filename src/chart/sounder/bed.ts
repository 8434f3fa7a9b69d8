import { behindOf } from '@/game/line/plane';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { LIE_RADIUS } from '@/waters/measures';
import { drawGlyph, GLYPHS, type Glyph, type GlyphName } from '../lies/glyphs';
import { LIE_LOOKS, sow } from '../lies/looks';
import { INK } from '../pen';
import type { Sheet } from './sheet';
import { bedAlong } from './subjects';
import { chanceOf } from './water';

/** Pixels between soundings. */
const PITCH = 9;
/** Metres behind the section at which the ground is shown again, as fainter ridges. */
const RIDGES = [6, 3];
/** The bed's echo comes back this many times, this many metres apart at first. */
const ECHOES = { count: 10, metres: 0.11 };
/** Metres between stones, and under the bed to the deepest. */
const STONES = { pitch: 0.09, metres: 4, leastPixels: 3 };
/** Metres between the things that grow anywhere. */
const GROWTH_PITCH = 0.62;

interface Planting {
  glyph: GlyphName;
  ink: string;
  along: number;
  depth: number;
  /** Negative for what hangs. */
  metres: number;
  opacity: number;
  chance: number;
}

/** The soundings keep their places as the frame moves, so that a cliff does not crawl. */
function profileOf({ water, section, frame }: Sheet, behind: number): { top: Path2D; ground: Path2D } {
  const step = 2 ** Math.round(Math.log2((PITCH * (behind ? 2 : 1)) / frame.across));
  const top = new Path2D();
  const end = frame.alongAt(frame.width) + 2 * step;
  for (let along = (Math.floor(frame.alongAt(0) / step) - 1) * step; along < end; along += step)
    top.lineTo(frame.xOf(along), frame.yOf(bedAlong(water, section, along, behind)));
  const ground = new Path2D(top);
  const below = frame.height + 60 * frame.down;
  ground.lineTo(frame.xOf(end), below);
  ground.lineTo(-2 * step * frame.across, below);
  return { top, ground };
}

function plant(
  { pen, frame, time }: Sheet,
  { glyph, ink, along, depth, metres, opacity, chance }: Planting,
): void {
  const [x, y, pixels] = [frame.xOf(along), frame.yOf(depth), metres * frame.down];
  const reach = Math.abs(pixels);
  if (Math.abs(x - frame.width / 2) > frame.width / 2 + 2 * reach || y < -reach || y > frame.height + reach)
    return;
  const { supple }: Glyph = GLYPHS[glyph];
  pen.save();
  pen.globalAlpha = opacity;
  pen.transform(chance < 0.5 ? -1 : 1, 0, supple ? 0.06 * Math.sin(time * 0.8 + chance * 20) : 0, 1, x, y);
  drawGlyph(pen, glyph, pixels, ink);
  pen.restore();
}

export function drawRidges(sheet: Sheet): void {
  const { pen, look } = sheet;
  pen.fillStyle = `${look.bed}40`;
  pen.strokeStyle = `${look.echo}22`;
  pen.lineWidth = 1;
  for (const behind of RIDGES) {
    const { top, ground } = profileOf(sheet, behind);
    pen.fill(ground);
    pen.stroke(top);
  }
}

/** What makes each lie that the section cuts look like its name. */
export function drawLieScenery(sheet: Sheet): void {
  const { water, section } = sheet;
  for (const lie of water.lies) {
    const nearness = smoothstep(LIE_RADIUS + 3, LIE_RADIUS, Math.abs(behindOf(section, lie)));
    if (nearness === 0) continue;
    const { ink, side, from } = LIE_LOOKS[lie.id];
    for (const { glyph, metres, chance, ...point } of sow(lie, side)) {
      const along = section.along(point);
      const bed = bedAlong(water, section, along);
      const opacity =
        nearness * lerp(0.5, 0.16, Math.min(Math.abs(behindOf(section, point)) / LIE_RADIUS, 1));
      const depth = from === 'surface' ? 0 : from === 'midwater' ? lerp(metres + 1, bed, chance) : bed + 0.1;
      // Only reeds stand clear of the water.
      const height = glyph === 'reeds' ? metres : Math.min(metres, bed);
      plant(sheet, {
        glyph,
        ink,
        along,
        depth,
        metres: from === 'surface' ? -height : height,
        opacity,
        chance,
      });
    }
  }
}

function drawGrowth(sheet: Sheet): void {
  const { water, section, frame, look } = sheet;
  const last = frame.alongAt(frame.width) / GROWTH_PITCH + 2;
  for (let index = Math.floor(frame.alongAt(0) / GROWTH_PITCH) - 2; index < last; index++) {
    const [glyph, tallest, ink] = look.growth[Math.floor(chanceOf(index + 0.1) * look.growth.length)];
    const along = (index + chanceOf(index)) * GROWTH_PITCH;
    const depth = bedAlong(water, section, along) + 0.06;
    const chance = chanceOf(index + 0.4);
    const metres = Math.min(tallest * lerp(0.45, 1.1, chance), depth);
    plant(sheet, { glyph, ink, along, depth, metres, opacity: 0.35 + 0.4 * chanceOf(index + 0.8), chance });
  }
}

/** Stones in the ground, each at its own distance under the bed. */
function drawStones({ pen, water, section, frame, look }: Sheet): void {
  const pitch = STONES.pitch * Math.ceil(STONES.leastPixels / (STONES.pitch * frame.across));
  const last = frame.alongAt(frame.width) / pitch + 1;
  pen.beginPath();
  for (let index = Math.floor(frame.alongAt(0) / pitch) - 1; index < last; index++) {
    const along = (index + chanceOf(index + 0.6)) * pitch;
    const under = 0.2 + STONES.metres * chanceOf(index + 0.9) ** 2;
    const [x, y] = [frame.xOf(along), frame.yOf(bedAlong(water, section, along) + under)];
    const radius = frame.size * lerp(0.015, 0.09, chanceOf(index + 0.2) ** 3);
    pen.moveTo(x + radius, y);
    pen.ellipse(x, y, radius, 0.6 * radius, 0, 0, TAU);
  }
  pen.fillStyle = `${look.echo}38`;
  pen.fill();
}

/** The ground under the section, in layers that darken downward like the plan's terraces. */
export function drawBed(sheet: Sheet): void {
  const { pen, look, frame } = sheet;
  drawGrowth(sheet);
  const { top, ground } = profileOf(sheet, 0);
  pen.fillStyle = look.bed;
  pen.fill(ground);
  pen.save();
  pen.strokeStyle = look.echo;
  pen.globalAlpha = 0.12;
  pen.lineWidth = 9;
  pen.stroke(top);
  for (let echo = 0; echo < ECHOES.count; echo++) {
    pen.globalAlpha = echo ? 0.28 * (1 - echo / ECHOES.count) : 0.9;
    pen.lineWidth = echo ? 1 : 1.8;
    pen.stroke(top);
    pen.translate(0, ECHOES.metres * frame.size * (1 + echo));
    pen.globalAlpha = 0.2;
    pen.fillStyle = INK.ground;
    if (echo % 2) pen.fill(ground);
  }
  pen.restore();
  drawStones(sheet);
}
