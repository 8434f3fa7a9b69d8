import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { addHangingMoss } from '../dressing/veil';
import { weathered } from '../paints';
import { addSheet, type Paint, type Shape } from '../shapes/sheets';
import { noise } from '../shapes/noise';
import { point, tube } from '../shapes/sweep';
import type { Site } from '../Site';

const BARK: Paint = { colour: [0.16, 0.145, 0.125], figure: 2.4 };
const HANGING_MOSS: Paint = { colour: [0.2, 0.25, 0.18] };
/** Anything shorter is a stump. */
const SHORTEST_TREE = 5;
/** The bole's width as a share of its buttresses', which fill the obstacle's circle. */
const BOLE = 0.4;
/** Limbs start above the head of someone standing in the skiff. */
const LOWEST_LIMB = 3.6;
const LOWEST_MOSS = 1.3;
const FOOT = -2.5;
/** A trunk's width at its foot and its top, and a stump's, as shares of the bole's. */
const GIRTH = { foot: 1.05, top: 0.3, stump: 1.3 };
const SPINE = { lean: 0.1, wander: 0.7, wandersBy: 7, bendsAMetre: 0.22, twistAMetre: 0.09 };
/** The trunk's sides are ridges and grooves by turns: their reach in the bole and in a buttress. */
const RIDGE = { bole: 1.05, buttress: 1.04, uneven: 0.1, shade: 1.15 };
const GROOVE = { bole: 0.93, buttress: 0.76, shade: 0.85, deepShade: 0.3 };
/** In girths: how far the top's splinters stand, and how deep its dark hollow sinks. */
const BREAK = { splinters: 2.6, hollow: 2, shade: 0.2 };
const LIMBS = { fewest: 3, perMetre: 0.26, turn: 2.4, shortest: 2, lengthAMetre: 0.2 };
/** On low, a tree beyond the lies keeps only a share of its limbs. */
const FAR_OUT = { metres: 40, limbs: 0.7 };
const TWIG = { length: 0.55, radius: 0.5 };

interface Limb {
  from: Vector3;
  toward: Vector3;
  length: number;
  radius: number;
  /** How many more times it may fork. */
  forks: number;
}

/** Bark is a coarser grain than sawn wood. */
const barkGrain: Shape = ({ grain }) => grain.set(grain.x * 2, grain.y * 0.5);

function hangMoss(site: Site, random: Random, path: readonly Vector3[]): void {
  const first = random.chance(0.5) ? 0 : 1;
  const from = path.slice(first, first + 3);
  const drop = Math.min(random.between(2, 5), from[0].y - LOWEST_MOSS);
  addHangingMoss(site.builders.leaves, weathered(HANGING_MOSS, random).colour, from, drop);
}

function addLimb(
  site: Site,
  random: Random,
  paint: Paint,
  { from, toward, length, radius, forks }: Limb,
): void {
  const joints = forks > 0 ? site.segments(2 + 2 * forks) : 2;
  const heading = toward.clone();
  const path = [from];
  for (let joint = 0; joint < joints; joint++) {
    path.push(path[joint].clone().addScaledVector(heading.normalize(), length / joints));
    heading.add(point(random.between(-0.55, 0.55), random.between(-0.3, 0.6), random.between(-0.55, 0.55)));
  }
  const sides = Math.max(site.segments(2 + 1.6 * forks), 3);
  tube(site.builders.timber, paint, {
    path,
    sides,
    radius: (v) => radius * (1 - v) ** 0.8,
    touchUp: barkGrain,
  });
  if (forks === 0) return;
  if (random.chance(0.38 * forks)) hangMoss(site, random, path);
  for (let twig = 0; twig < 2; twig++) {
    const joint = Math.min(1 + twig, joints - 1);
    const aside = point(random.between(-1, 1), random.between(-0.1, 1), random.between(-1, 1)).add(toward);
    const next = {
      length: length * TWIG.length,
      radius: radius * TWIG.radius,
      forks: site.quality.level === 'low' ? 0 : (forks - 1) * (1 - twig),
    };
    addLimb(site, random, paint, { from: path[joint], toward: aside, ...next });
  }
}

/** A drowned cypress: fluted buttresses, a leaning bole with a shattered top, and bare limbs hung with moss. */
export function addDeadTree(site: Site, { x, z, radius, height }: Obstacle): void {
  const random = site.randomAt(x, z);
  const paint = weathered(BARK, random, 0.3);
  const isStump = height < SHORTEST_TREE;
  const [leanX, leanZ] = [random.between(-SPINE.lean, SPINE.lean), random.between(-SPINE.lean, SPINE.lean)];
  const spine = (y: number): Vector3 => {
    const wander = SPINE.wander * smoothstep(0, SPINE.wandersBy, y);
    return point(
      x + leanX * y + wander * noise(x, y * SPINE.bendsAMetre, 0),
      y,
      z + leanZ * y + wander * noise(0, y * SPINE.bendsAMetre, z),
    );
  };
  const girthAt = (y: number): number =>
    radius * BOLE * (isStump ? GIRTH.stump : lerp(GIRTH.foot, GIRTH.top, Math.max(y, 0) / height));

  const sides = 2 * site.segments(8);
  const rows = site.segments(isStump ? 6 : 12);
  const heightAt = (row: number): number => (row === 0 ? FOOT : height * ((row - 1) / (rows - 1)) ** 2);
  addSheet(site.builders.timber, sides, rows + 1, paint, ({ at, colour, grain }, u, v) => {
    const [column, row] = [Math.round(u * sides) % sides, Math.round(v * (rows + 1))];
    const isRidge = column % 2 === 0;
    const splinter = row === rows ? girthAt(height) * BREAK.splinters * noise(column * 1.7, x, z) : 0;
    const y = row > rows ? height - BREAK.hollow * girthAt(height) : heightAt(row) + splinter;
    const flare = Math.exp(-Math.max(y, -0.3) / (0.85 * radius));
    const buttress =
      radius * (isRidge ? RIDGE.buttress + RIDGE.uneven * noise(column, z, x) : GROOVE.buttress);
    const reach = row > rows ? 0 : lerp(girthAt(y) * (isRidge ? RIDGE : GROOVE).bole, buttress, flare);
    at.setFromCylindricalCoords(reach, u * TAU + y * SPINE.twistAMetre + x, 0).add(spine(y));
    grain.set(y * 2 + x, u * 2.2 + z);
    const shade = isRidge ? RIDGE.shade : lerp(GROOVE.shade, GROOVE.deepShade, Math.min(flare * 1.5, 1));
    colour.multiplyScalar(shade * (row > rows ? BREAK.shade : 1));
    colour.g *= 1 + 0.3 * Math.min(flare, 1);
  });

  const thinning = site.quality.level === 'low' && Math.hypot(x, z) > FAR_OUT.metres ? FAR_OUT.limbs : 1;
  const limbs = isStump ? 0 : Math.round(thinning * (LIMBS.fewest + height * LIMBS.perMetre));
  for (let limb = 0; limb < limbs; limb++) {
    const up = limb / limbs;
    const y = lerp(LOWEST_LIMB, height * 0.98, up + 0.1 * random.next());
    const toward = point(0, 0, 0).setFromCylindricalCoords(1, limb * LIMBS.turn + x, lerp(0.1, 0.9, up));
    const length =
      (LIMBS.shortest + height * LIMBS.lengthAMetre) * lerp(1.1, 0.65, up) * random.between(0.7, 1.15);
    addLimb(site, random, paint, { from: spine(y), toward, length, radius: girthAt(y) * 0.5, forks: 2 });
  }
}
