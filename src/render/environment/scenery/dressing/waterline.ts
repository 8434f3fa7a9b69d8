import { clamp, lerp, TAU } from '@/maths/scalar';
import { lookOf } from '@/render/environment/lake/looks';
import type { Form, Obstacle } from '@/waters/types';
import type { Site } from '../Site';
import { addSheet } from '../shapes/sheets';

/** From the obstacle outward: metres from its circle, and the shares of foam and shade there. */
const COLLAR = [
  [-0.3, 1.15, 1],
  [0.25, 0.8, 0.5],
  [1, 0, 0],
] as const;
/** The current, in metres a second, at which the water is at its whitest. */
const RACE = 0.36;
const LAPPING = 0.5;
/** How wide each form is at its top, against its foot. */
const TAPER: Partial<Record<Form, number>> = { deadTree: 0.15, spire: 0.05, buoy: 0.1 };
const REFLECTION = { colour: [0.07, 0.06, 0.055] } as const;
/** Metres: enough to keep a reflection's edges apart until the shader spreads them. */
const HAIR = 0.001;
const CLIFF_RADIUS = 5;

/** Water laps at everything, and in a current it piles up white and trails away downstream. */
function addCollar(site: Site, { x, z, radius }: Obstacle): void {
  const { water } = site;
  const flow = water.currentAt(x, z, { x: 0, z: 0 });
  const speed = Math.hypot(flow.x, flow.z);
  const race = clamp(speed / RACE) ** 2;
  const swell = clamp(water.waves[0].amplitude * 12, 0.25, 1);
  const paint = { colour: lookOf(water.id).surface.foam, figure: 0, sway: race > 0.3 ? speed : 0 };
  const downstream = Math.atan2(flow.x, flow.z);
  addSheet(
    site.builders.foam,
    2 * site.segments(6 + radius),
    COLLAR.length - 1,
    paint,
    ({ at, grain }, u, v) => {
      const [out, foam, shade] = COLLAR[Math.round(v * (COLLAR.length - 1))];
      const tail = Math.max(Math.cos(u * TAU), 0) ** 5 * race * (3 + 1.6 * Math.min(radius, 3));
      const reach = out < 0 ? radius * 0.7 : radius + out * (0.8 + race + tail);
      at.set(x + reach * Math.sin(downstream + u * TAU), 0, z + reach * Math.cos(downstream + u * TAU));
      grain.set(foam * lerp(LAPPING * swell + 0.15, 0.98, race), shade * (1 - race) * 0.7);
    },
  );
}

/** A monolith is drawn again upside down, and a cliff is too broad to seem to hover. */
const needsStreak = ({ form, radius }: Obstacle): boolean => form !== 'monolith' && radius < CLIFF_RADIUS;

/** Without the mirror, a dark streak toward the eye keeps a thing from seeming to hover. */
function addReflection(site: Site, { x, z, radius, height, form }: Obstacle): void {
  addSheet(site.builders.foam, 3, 3, REFLECTION, (vertex, u, v) => {
    const isEdge = u === 0 || u === 1;
    const taper = lerp(1, TAPER[form] ?? 0.7, Math.sqrt(v));
    vertex.at.set(x + u * HAIR, height * 1.15 * v * v, z);
    vertex.glow = Math.sign(u - 0.5) * radius * taper * (isEdge ? 1.25 : 0.6);
    vertex.grain.y = isEdge ? 0 : 1 - v ** 3;
  });
}

/** The shade that a dock throws on the water under it. */
function addDockShade(site: Site): void {
  const { x, width, fromZ, toZ } = site.water.dock;
  const across = [-0.7, 0, width, width + 0.7].map((offset) => x - width / 2 + offset);
  const along = [fromZ - 0.6, fromZ + 0.2, toZ - 0.2, toZ + 0.6];
  addSheet(site.builders.foam, 3, 3, { colour: [0, 0, 0], figure: 0 }, ({ at, grain }, u, v) => {
    at.set(across[Math.round(u * 3)], 0, along[Math.round(v * 3)]);
    grain.y = u % 1 > 0 && v % 1 > 0 ? 0.7 : 0;
  });
}

export function addWaterline(site: Site): void {
  const { obstacles } = site.water;
  addDockShade(site);
  if (!site.quality.mirror)
    for (const obstacle of obstacles.filter(needsStreak)) addReflection(site, obstacle);
  for (const obstacle of obstacles) addCollar(site, obstacle);
}
