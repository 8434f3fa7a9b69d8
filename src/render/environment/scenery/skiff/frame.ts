import type { Random } from '@/maths/random';
import { lerp, smoothstep } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import { IRON, weathered } from '../paints';
import { addSheet, type Paint, type SceneryBuilder } from '../shapes/sheets';
import { beam, point, trace, tube, turned } from '../shapes/sweep';
import { alongOf, hullAtHeight, hullPoint, onSide } from './lines';

const OAK: Paint = { colour: [0.52, 0.3, 0.14], figure: 1.3 };
const BRASS: Paint = { colour: [0.9, 0.62, 0.22], figure: 0.2, glow: 0.05 };
const RIBS = { count: 10, from: 0.07, to: 0.86 };
export const THWART_HEIGHT = 0.25;
/** The z of each board that spans the hull. The angler stands between the first two. */
const THWARTS = [-0.85, 0.95, 1.17, 1.37];
const FOREDECK = { from: 0.86, boards: 4 };
const THOLE_HEIGHT = SKIFF.gunwale + 0.08;
const ATHWART = point(1, 0, 0);

function addRibs(builder: SceneryBuilder, random: Random, side: number): void {
  for (let rib = 0; rib < RIBS.count; rib++) {
    const along = lerp(RIBS.from, RIBS.to, rib / (RIBS.count - 1));
    const path = trace(4, (share) => {
      const at = hullAtHeight(along, lerp(0.01, hullPoint(along, 1).y - 0.01, share ** 1.4));
      return onSide(side, at.setX(at.x - 0.038));
    });
    beam(builder, weathered(OAK, random, 0.15), {
      path,
      width: 0.04,
      thickness: 0.036,
      capped: false,
      touchUp: ({ at, colour }) => colour.multiplyScalar(lerp(0.4, 0.95, smoothstep(0, 0.3, at.y))),
    });
  }
}

function addThwarts(builder: SceneryBuilder, random: Random): void {
  for (const z of THWARTS) {
    const reach = hullAtHeight(alongOf(z), THWART_HEIGHT).x - 0.025;
    const path = [point(-reach, THWART_HEIGHT, z), point(reach, THWART_HEIGHT, z)];
    beam(builder, weathered(OAK, random, 0.15), { path, width: 0.2, thickness: 0.035 });
  }
  for (let board = 0; board < FOREDECK.boards; board++) {
    addSheet(builder, 4, 2, weathered(OAK, random), ({ at, colour, grain }, u, v) => {
      const along = lerp(FOREDECK.from, 1, (board + v) / FOREDECK.boards);
      onSide(2 * u - 1, at.copy(hullPoint(along, 1))).y += 0.03 * Math.sin(u * Math.PI) * (1 - along) * 7;
      grain.set(at.x + board, at.z);
      colour.multiplyScalar(v === 1 ? 0.45 : 0.9);
    });
  }
}

function addStem(builder: SceneryBuilder): void {
  const head = hullPoint(1, 1);
  const keel = trace(4, (share) => hullPoint(share * 0.9, 0));
  const stem = trace(7, (share) => hullPoint(1, share));
  const crest = [point(0, head.y + 0.1, head.z + 0.005), point(0, head.y + 0.19, head.z + 0.04)];
  beam(builder, OAK, { path: [...keel, ...stem, ...crest], width: 0.085, thickness: 0.05, up: ATHWART });
  const band = [point(0, head.y + 0.07, head.z + 0.003), point(0, head.y + 0.11, head.z + 0.008)];
  beam(builder, BRASS, { path: band, width: 0.095, thickness: 0.06, up: ATHWART });
}

function addStern(builder: SceneryBuilder): void {
  const corner = hullPoint(0, 1);
  const rail = trace(6, (share) =>
    point((2 * share - 1) * (corner.x + 0.03), corner.y + 0.025 * Math.sin(share * Math.PI), SKIFF.stern),
  );
  beam(builder, OAK, { path: rail, width: 0.08, thickness: 0.045 });
  const foot = point(0, SKIFF.gunwale, SKIFF.stern);
  tube(builder, IRON, { path: [foot, point(0, THOLE_HEIGHT, SKIFF.stern)], radius: 0.013, capped: true });
  const collar = [
    [0.036, 0.02],
    [0.03, 0.036],
    [0, 0.04],
  ] as const;
  turned(builder, BRASS, { foot, profile: collar, sides: 8 });
}

/** Everything that holds the planking in shape: ribs, gunwales, thwarts, stem and stern rail, with its thole pin. */
export function addFrame(builder: SceneryBuilder, random: Random, stations: number): void {
  for (const side of [-1, 1]) {
    addRibs(builder, random, side);
    const path = trace(stations, (along) => onSide(side * 0.98, hullPoint(along, 1)));
    beam(builder, OAK, { path, width: 0.075, thickness: 0.04 });
  }
  addThwarts(builder, random);
  addStem(builder);
  addStern(builder);
}
