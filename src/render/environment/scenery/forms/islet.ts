import { lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { createTuft } from '../dressing/blades';
import { noise } from '../shapes/noise';
import type { Site } from '../Site';
import { addBoulder, footOf, GRANITE, mossOf } from './boulder';
import { addCopy, addSheet } from '../shapes/sheets';

const SAND = { colour: [0.62, 0.6, 0.5], figure: 0.3 } as const;
const SEDGE = { blades: 11, cattails: 0, joints: 2, radius: 0.2, foot: -0.08, top: 0.55, width: 0.04 };
const SHORE_STONES = 6;
/** The share of its rows that lie under water. */
const SUBMERGED = 0.2;

/** A low hump of turf and stone. It stays under the deck of a pier that lands on it. */
export function addIslet(site: Site, obstacle: Obstacle): void {
  const { x, z, radius, height } = obstacle;
  const { dock } = site.water;
  const random = site.randomAt(x, z);
  const [foot, moss] = [footOf(site, obstacle), mossOf(site)];
  const offDock = (atX: number, atZ: number): number => Math.hypot(atX - dock.x, Math.max(atZ - dock.toZ, 0));
  const groundAt = (atX: number, atZ: number, out: number): number => {
    const hump =
      height *
      (1 - out ** 3) *
      (0.85 + 0.3 * noise(atX * 0.7, 0, atZ * 0.7) + 0.14 * noise(atX * 2, 5, atZ * 2));
    return lerp(Math.min(hump, dock.deckHeight - 0.07), hump, smoothstep(0.9, 2.2, offDock(atX, atZ)));
  };

  const rows = 5 * site.segments(3);
  addSheet(site.builders.stone, site.segments(40), rows, moss ? GRANITE : SAND, ({ at, grain }, u, v) => {
    const out =
      v < SUBMERGED ? 1 + 2 * (SUBMERGED - v) : Math.cos(((v - SUBMERGED) / (1 - SUBMERGED)) * (Math.PI / 2));
    at.set(Math.sin(u * TAU), 0, Math.cos(u * TAU));
    at.multiplyScalar(radius * out * (1 + 0.09 * noise(at.x * 2.5 + x, 0, at.z * 2.5 + z)));
    at.set(
      at.x + x,
      out > 1 ? foot * (1 - v / SUBMERGED) ** 1.3 : groundAt(at.x + x, at.z + z, out),
      at.z + z,
    );
    grain.x = 1.6 * moss * smoothstep(0.1, 0.45, at.y);
  });

  for (let stone = 0; stone < SHORE_STONES; stone++) {
    const [bearing, size] = [random.between(0, TAU), random.between(0.3, 0.7)];
    const at = {
      x: x + (radius - size * 0.8) * Math.sin(bearing),
      z: z + (radius - size * 0.8) * Math.cos(bearing),
    };
    if (offDock(at.x, at.z) > 1.6)
      addBoulder(site, { ...obstacle, ...at, radius: size, height: size + 0.15 });
  }
  const sedge = createTuft(random, SEDGE);
  for (let tuft = site.count(radius * 12); tuft > 0; tuft--) {
    const [bearing, out] = [random.between(0, TAU), 0.88 * Math.sqrt(random.next())];
    const [atX, atZ] = [x + radius * out * Math.sin(bearing), z + radius * out * Math.cos(bearing)];
    const placing = {
      x: atX,
      y: groundAt(atX, atZ, out),
      z: atZ,
      turn: bearing * 9,
      scale: random.between(0.7, 1.6),
    };
    if (offDock(atX, atZ) > 1.1) addCopy(site.builders.leaves, sedge, placing);
  }
}
