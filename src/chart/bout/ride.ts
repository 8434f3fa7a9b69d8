// The tow, as a plan, and a sounding, as the echo sounder would draw it. Both are a channel that runs up or down the page.
import { silhouetteOf } from '@/anatomy/silhouette';
import { speciesInTier } from '@/catalogue/species';
import { TIERS, waterIdOf } from '@/catalogue/tiers';
import { tierAt } from '@/game/leviathan/depths';
import { HALF_WIDTH } from '@/game/leviathan/track';
import type { Hazard } from '@/game/leviathan/types';
import { bell } from '@/maths/curves';
import { clamp, lerp } from '@/maths/scalar';
import { drawAnglerAt, drawSkiff } from '../figures';
import { dot, glow, INK, shapeOf } from '../pen';
import type { Spot } from '../screen';
import { WATER_LOOKS, type WaterLook } from '../sounder/looks';
import { drawLine, flood, scatter, xOf, type Stage } from './stage';

/** Metres: seen ahead, between the crags of a wall, between passing fish, and between waves. */
const METRES = { seen: 40, crag: 2.5, fish: 7, wave: 6 };
/** Its snout is this many metres ahead of her, and its tail this many. It bends round a hazard over `dodge`. */
const BODY = { snout: 29, tail: 9, dodge: 8 };
/** Pixels. */
const ROCK = { thickness: 20, crag: 12, inset: 46 };
const SEA = { water: '#0b2140', rock: '#1c2536', edge: '#a9bfd6' };

/** The page's y for each metre of the track. */
type Scroll = (metres: number) => number;

const lookAt = (passing: number): WaterLook =>
  WATER_LOOKS[waterIdOf(tierAt(clamp(passing, 0, TIERS.length)))];

/** Calls `draw` for each mark on the page, of those that are `apart` metres apart. */
function eachMark(along: number, apart: number, draw: (index: number, at: number) => void): void {
  const first = Math.floor((along - METRES.seen) / apart);
  for (let index = first; index < first + (3 * METRES.seen) / apart; index++) draw(index, index * apart);
}

function drawWaves(stage: Stage, yOf: Scroll): void {
  const { pen, motion, half, time } = stage;
  pen.strokeStyle = `${INK.aqua}30`;
  pen.lineWidth = 2;
  eachMark(motion.along, METRES.wave, (_, at) => {
    const y = yOf(time ? at : at + (motion.along % METRES.wave));
    pen.beginPath();
    pen.moveTo(xOf(stage, -1), y + half / 4);
    pen.quadraticCurveTo(xOf(stage, motion.swing), y - half / 5, xOf(stage, 1), y + half / 4);
    pen.stroke();
  });
}

/** Each fish is of the water whose depths it is met in. */
function drawLife(stage: Stage, yOf: Scroll, met: Map<number, string>): void {
  const { pen, motion, half } = stage;
  pen.fillStyle = `${lookAt(motion.passing).motes}59`;
  eachMark(motion.along, METRES.fish, (index, at) => {
    if (at > motion.along + METRES.seen) return;
    const real = speciesInTier(tierAt(motion.passing)).filter(({ legend }) => !legend);
    const species = met.get(index) ?? real[Math.floor(scatter(index) * real.length)].id;
    met.set(index, species);
    const { path, width } = silhouetteOf(species);
    const unit = (half * lerp(0.2, 0.42, scatter(index + 0.3))) / width;
    pen.save();
    pen.translate(xOf(stage, 1.5 * scatter(index + 0.7) - 0.75), yOf(at));
    pen.scale(index % 2 ? unit : -unit, unit);
    pen.translate(-width / 2, 0);
    pen.fill(shapeOf(path));
    pen.restore();
  });
}

function drawWalls(stage: Stage, yOf: Scroll): void {
  const { pen, motion, width, time } = stage;
  const along = time ? motion.along : 0;
  for (const side of [-1, 1]) {
    const outside = width / 2 + side * width;
    pen.beginPath();
    pen.moveTo(outside, yOf(motion.along - METRES.seen));
    eachMark(along, METRES.crag, (index, at) =>
      pen.lineTo(xOf(stage, side) + side * ROCK.crag * scatter(index * side), yOf(at - along + motion.along)),
    );
    pen.lineTo(outside, yOf(motion.along + 2 * METRES.seen));
    pen.fill();
    pen.stroke();
  }
}

/** One that has been struck is left as an outline, in rose. */
function drawHazard(stage: Stage, { id, from, to, fate }: Hazard, y: number): void {
  const { pen } = stage;
  const [left, right] = [xOf(stage, from === -1 ? -1.1 : from), xOf(stage, to === 1 ? 1.1 : to)];
  pen.save();
  pen.beginPath();
  for (let corner = 0; corner < 16; corner++) {
    const share = Math.abs(1 - corner / 8);
    const fromTip = from === -1 ? 1 - share : to === 1 ? share : 1 - Math.abs(2 * share - 1);
    const girth = ROCK.thickness * Math.sqrt(fromTip) * (1 + scatter(16 * id + corner));
    pen.lineTo(lerp(left, right, share), y + (corner < 8 ? girth : -girth));
  }
  pen.closePath();
  if (fate === 'struck') pen.strokeStyle = INK.rose;
  else pen.fill();
  pen.stroke();
  pen.restore();
}

/** Where its body lies across the channel, `at` metres along. It threads every gap. */
function threadOf({ bout, motion, time }: Stage, at: number): number {
  let across = motion.swing + 0.1 * Math.sin(0.35 * (at - motion.along) + 3 * time);
  for (const { at: row, from, to } of bout.hazards) {
    const clear =
      from === -1 || (to < 1 && from + to < 0) ? Math.max(across, to + 0.3) : Math.min(across, from - 0.3);
    across = lerp(across, clear, bell((at - row) / BODY.dodge));
  }
  return across;
}

function drawSteered(stage: Stage, { x, y }: Spot): void {
  const { pen, bout, view, half } = stage;
  if (bout.act !== 'tow') {
    glow(pen, x, y, 4 * HALF_WIDTH * half, bout.sinceBlow < 0.6 ? INK.rose : INK.gold);
    pen.fillStyle = INK.gold;
    return dot(pen, x, y, 0.5 * HALF_WIDTH * half);
  }
  const pose = { x: 0, z: 0, heading: 0.3 * bout.drift };
  const scale = (HALF_WIDTH * half) / 0.8;
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  drawSkiff(pen, pose, { ...view.world.skiff, speed: bout.speed });
  drawAnglerAt(pen, pose, 1.35, -0.3 * bout.lean);
  pen.restore();
}

/** Gives the place of what she steers. `met` keeps the fish that have come into sight. */
export function drawRide(stage: Stage, met: Map<number, string>): Spot {
  const { pen, bout, motion, leviathan, pane, height, time } = stage;
  const isTow = bout.act === 'tow';
  const way = isTow || bout.act === 'up' ? -1 : 1;
  const her = {
    x: xOf(stage, motion.across),
    y: way < 0 ? pane.bottom - 2 * ROCK.inset : pane.top + 2 * ROCK.inset,
  };
  const perMetre = (way < 0 ? her.y : height - her.y) / METRES.seen;
  const yOf: Scroll = (metres) => her.y + way * (metres - motion.along) * perMetre;
  // With reduced motion a plunge would flash through the waters, so it has only the last.
  const passing = bout.act === 'plunge' && !time ? TIERS.length : motion.passing;
  const look = lookAt(passing);

  flood(stage, isTow ? SEA.water : lookAt(passing - 0.5).water[1]);
  if (isTow) drawWaves(stage, yOf);
  else flood(stage, lookAt(passing + 0.5).water[1], (passing + 0.5) % 1);
  if (!isTow && time && bout.act !== 'plunge') drawLife(stage, yOf, met);

  const placeAt = (share: number): Spot => {
    const at = motion.along + lerp(BODY.snout, BODY.tail, share);
    return { x: xOf(stage, threadOf(stage, at)), y: yOf(at) };
  };
  const rod = way > 0 ? [{ x: xOf(stage, 0), y: 0 }] : [];
  leviathan.drawThrough(pen, placeAt, (BODY.snout - BODY.tail) * perMetre, 1);
  // Over its back, so that the line is seen to run to its mouth.
  drawLine(stage, ...rod, her, ...[0.75, 0.5, 0.25, 0].map(placeAt));

  pen.fillStyle = isTow ? SEA.rock : look.bed;
  pen.strokeStyle = isTow ? SEA.edge : look.echo;
  pen.lineWidth = 2;
  for (const hazard of bout.hazards) drawHazard(stage, hazard, yOf(hazard.at));
  drawWalls(stage, yOf);
  drawSteered(stage, her);
  return her;
}
