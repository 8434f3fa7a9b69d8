import { lerp, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, sweep, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { addLeaf, addLump, levelsOf, type Site, varied } from './site';

const GRANITE: Paint = { colour: [0.3, 0.31, 0.3], figure: 0.9 };
const DRIFTWOOD: Paint = { colour: [0.36, 0.26, 0.16], figure: 1.6 };
const WEED: Paint = { colour: [0.1, 0.24, 0.06], figure: 0 };
const REEF: Paint = { colour: [0.22, 0.2, 0.2], figure: 1 };
const CORALS: Paint[] = [
  { colour: [0.8, 0.22, 0.14], figure: 0, glow: 0.08 },
  { colour: [0.8, 0.5, 0.1], figure: 0, glow: 0.08 },
  { colour: [0.45, 0.2, 0.6], figure: 0, glow: 0.08 },
];
const BASALT: Paint = { colour: [0.1, 0.11, 0.14], figure: 0.7 };
const EMBER: Paint = { colour: [1, 0.2, 0.04], figure: 0, glow: 0.9 };

/** A wall of boulders, with the flood's timber jammed across it. */
export function boulderSnag(site: Site): void {
  const { builder, random } = site;
  for (const file of [0, 1, 2]) {
    for (const y of levelsOf(site, 0.72 + 0.25 * file, -0.55 - 0.45 * file)) {
      const radius = random.between(0.48, 0.75) + 0.17 * file;
      const at = point(
        radius + 1.05 * file + random.between(0, 0.08),
        y,
        random.between(0.1, 0.4) - 0.2 * file,
      );
      addLump(site, varied(site, GRANITE), { at, radius, squash: 0.78, sides: 10, rough: 0.25 });
      const from = at.clone().add(point(-0.3 * radius, 0.4 * radius, 0.75 * radius));
      for (const rise of [0.2, 0.6])
        addLeaf(site, varied(site, WEED), {
          from,
          length: random.between(0.4, 1),
          width: 0.05,
          rise,
          droop: 1,
        });
    }
  }
  for (const y of levelsOf(site, 2.4, -0.5)) {
    const fall = random.between(0.8, 2.6);
    const path = trace(5, (v) => point(0.1 + 3.6 * v, y - fall * v + 0.12 * Math.sin(9 * v + y), 0.85));
    tube(builder, DRIFTWOOD, { path, sides: 6, capped: true, radius: (v) => lerp(0.05, 0.17, v) });
    for (const fork of path.slice(1, 4)) {
      const twig = trace(2, (v) => point(-0.45 * v, -0.7 * v * v, 0.1 * v).add(fork));
      tube(builder, DRIFTWOOD, { path: twig, sides: 4, radius: (v) => 0.05 * (1.1 - v) });
    }
  }
}

export function reefButtress(site: Site): void {
  const { builder, random, depth } = site;
  const [middle, wide, thick] = [1.95, 1.75, 0.75];
  sweep(builder, REEF, {
    path: levelsOf(site, 0.5, -0.15).map((y) => point(middle, y, 0)),
    sides: 16,
    section(out, u, v) {
      const [cos, sin] = [Math.cos(u * TAU), Math.sin(u * TAU)];
      const girth = (1 + 0.1 * noise(2.5 * cos, 1.1 * v * depth, 2.5 * sin)) * Math.sqrt(1 - v ** 60);
      out.set(wide * cos * girth, thick * sin * girth);
    },
  });
  for (const y of levelsOf(site, 0.17, -0.7)) {
    const round = 0.15 + 2.2 * random.next() ** 1.6;
    const at = point(middle - wide * Math.cos(round), y, thick * Math.sin(round));
    const paint = varied(site, random.pick(CORALS));
    if (random.chance(0.45)) {
      const radius = Math.min(random.between(0.25, 0.55), at.x);
      addLump(
        site,
        { ...paint, figure: 3 },
        { at, radius, squash: random.pick([0.16, 0.16, 0.7]), sides: 8, rough: 0.3 },
      );
      continue;
    }
    for (const spread of [-0.18, -0.06, 0.08, 0.2]) {
      const height = random.between(0.25, 0.6);
      const path = trace(2, (v) => point(spread * Math.sqrt(v), height * v * v, 0.25 * Math.sqrt(v)).add(at));
      tube(builder, paint, { path, sides: 3, radius: (v) => lerp(0.05, 0.025, v) });
    }
  }
}

/** Six-sided columns, with the heat showing in their joints. */
export function basaltStack(site: Site): void {
  const { builder, random, depth } = site;
  for (let file = 0; file < 7; file++) {
    const radius = 0.2 + 0.045 * file;
    const [x, z] = [0.2 + 0.27 * file + 0.036 * file ** 2, file % 2 ? 0.28 : 0.05];
    for (let top = -0.1 - 0.3 * file * random.next(); top > -depth;) {
      const foot = top - random.between(1, 2.4) * (1 + 0.25 * file);
      sweep(builder, varied(site, BASALT), {
        path: [point(x, foot + 0.03, z), point(x, top, z)],
        sides: 12,
        section(out, u) {
          // Two corners lie close together at each edge, so that the faces are flat.
          const corner = Math.round(u * 12) % 12;
          const angle = ((corner >> 1) * TAU) / 6 + (corner % 2 ? 0.95 : 0.05);
          out.set(Math.cos(angle), Math.sin(angle)).multiplyScalar(radius);
        },
      });
      const joint = [point(x, foot - 0.02, z), point(x, foot + 0.05, z)];
      tube(builder, random.chance(0.6) ? varied(site, EMBER) : BASALT, {
        path: joint,
        sides: 6,
        radius: 0.85 * radius,
      });
      top = foot;
    }
  }
}
