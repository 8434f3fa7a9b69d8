// Carries what stands above the surface down to the bed.
import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, trace, tube, turned } from '@/render/environment/scenery/shapes/sweep';
import type { Form, Obstacle } from '@/waters/types';
import { addBlade, addPillar, addStone, addTrunk, crusted } from './forms';
import type { Plot } from './Plot';

export const SODDEN_WOOD: Paint = { colour: [0.15, 0.12, 0.085], figure: 0.62 };
const MASONRY: Paint = { colour: [0.34, 0.33, 0.29], figure: 0.5 };
const CABLE: Paint = { colour: [0.07, 0.06, 0.04], figure: 0.1, sway: 0.08 };
/** As the pier above has them. */
export const PILES = { bay: 2.1, inset: 0.15, radius: 0.085 };
const PLANK = { pitch: 0.3, width: 0.24 };
/** They are slim and cut unevenly, so that the moon shows between them and the raft is no plain oblong. */
const RAFT_LOGS = { count: 7, radius: 0.13, uneven: 0.35 };
/** The poles to which they are lashed: where each lies along the raft, and how far it stands out at the sides. */
const RAFT_TIES = { at: [0.16, 0.84], radius: 0.1, overhang: 0.25 };

/** `spread` is the metres by which it widens for each metre down. The lure keeps only its radius away, so that is slight. */
function addRockFooting(plot: Plot, { x, z, radius }: Obstacle, roughness = 0.2, spread = 0.04): void {
  const scale = 0.9 + 0.35 * radius;
  function radiusAt(angle: number, rise: number, y: number): number {
    const [east, south] = [scale * Math.sin(angle) + x, scale * Math.cos(angle) + z];
    const lump = noise(east, y * 0.55, south) + 0.5 * noise(2.3 * east, y * 1.5, 2.3 * south);
    // Each bed of rock juts at its top and is undercut below. Upright joints split it into blocks.
    const bedding = (0.42 * y + 0.5 * noise(0.6 * east, 0.1 * y, 0.6 * south) + 100) % 1;
    const joint = 1 - smoothstep(0, 0.22, Math.abs(noise(1.3 * east, 0.12 * y + 5, 1.3 * south)));
    const relief = 1.2 * lump + (1.3 * (bedding - 0.5) - 0.8 * joint) * smoothstep(0, -1, y);
    const girth = radius * (1 + 0.25 * Math.exp(-rise / radius)) - spread * Math.min(y, 0);
    return girth + roughness * Math.sqrt(radius) * relief;
  }
  const [bed, sides] = [plot.bedY(x, z), plot.segments(16 + 5 * radius)];
  addPillar(plot, plot.stone, plot.set.rock, { x, z, radiusAt, sides, spacing: 0.42 });
  for (let left = plot.count(-0.7 * bed); left > 0; left--) {
    const [angle, y] = [plot.random.between(0, TAU), bed * plot.random.between(0.15, 1)];
    const at = point(0, 0, 0).setFromCylindricalCoords(0.9 * radiusAt(angle, y - bed, y), angle, y);
    const size = Math.sqrt(radius) * plot.random.between(0.2, 0.45);
    addStone(plot, plot.set.rock, { at: at.add(point(x, 0, z)), radius: size });
  }
  for (let left = plot.count(3 + 2 * radius); left > 0; left--) {
    const bearing = plot.random.between(0, TAU);
    const at = plot.onBed(x + 1.25 * radius * Math.sin(bearing), z + 1.25 * radius * Math.cos(bearing));
    addStone(plot, plot.set.rock, { at, radius: Math.sqrt(radius) * plot.random.between(0.12, 0.4) });
  }
}

function addColumnFooting(plot: Plot, { x, z, radius }: Obstacle): void {
  const radiusAt = (angle: number, rise: number): number =>
    radius * (rise < 0.5 ? 1.2 : 0.95 + 0.05 * Math.cos(12 * angle + 0.4));
  addPillar(plot, plot.stone, MASONRY, { x, z, radiusAt, sides: 24, spacing: 1, crust: 0.55 });
}

/** Flat faces, as of masonry or a crystal. */
function addPrism(plot: Plot, paint: Paint, { x, z, radius }: Obstacle, faces: number): void {
  const face = TAU / faces;
  const radiusAt = (angle: number, rise: number): number =>
    (radius * (rise < 1 ? 1.15 : 1) * Math.cos(face / 2)) / Math.cos(((angle + face / 2) % face) - face / 2);
  addPillar(plot, plot.stone, paint, { x, z, radiusAt, sides: 6 * faces, spacing: 1.4, crust: 0.4 });
}

/** A line from something afloat to a sinker on the bed. */
function addMooring(plot: Plot, from: Vector3, sinker: Vector3): void {
  const path = trace(Math.ceil(from.y - sinker.y) + 4, (share) =>
    sinker
      .clone()
      .lerp(from, Math.sqrt(share))
      .setY(lerp(sinker.y, from.y, share)),
  );
  addBlade(plot.leaf, CABLE, { path, width: 0.05, sways: [1, 0] });
  addStone(plot, plot.set.rock, { at: sinker, radius: 0.5 });
}

function addBuoyFooting(plot: Plot, { x, z, radius }: Obstacle): void {
  const profile = [
    [0, -0.9],
    [0.2, -0.85],
    [0.7, -0.45],
    [0.95, -0.1],
    [0.95, 0.3],
  ] as const;
  turned(
    plot.stone,
    { colour: [0.16, 0.05, 0.035], afloat: true },
    {
      foot: point(x, 0, z),
      profile: profile.map(([out, y]) => [out * radius, y * radius]),
      sides: plot.segments(18),
      touchUp: crusted(0.6),
    },
  );
  addMooring(plot, point(x, -0.5 * radius, z), plot.onBed(x + 0.4, z));
}

export const FOOTINGS: Record<Form, (plot: Plot, obstacle: Obstacle) => void> = {
  boulder: (plot, obstacle) => addRockFooting(plot, obstacle, 0.28, 0.07),
  islet: (plot, obstacle) => addRockFooting(plot, obstacle, 0.2, 0.12),
  stack: addRockFooting,
  spire: addRockFooting,
  altar: addRockFooting,
  coralRock: (plot, obstacle) => addRockFooting(plot, obstacle, 0.35),
  deadTree: (plot, obstacle) => addTrunk(plot, SODDEN_WOOD, obstacle),
  column: addColumnFooting,
  archPier: (plot, obstacle) => addPrism(plot, MASONRY, obstacle, 4),
  monolith: (plot, obstacle) => addPrism(plot, plot.set.rock, obstacle, 6),
  buoy: addBuoyFooting,
};

/** A pier's planks, which show through the surface as a barred shadow. */
function addDeck(plot: Plot): void {
  const { x, width, fromZ, toZ } = plot.water.dock;
  for (let z = fromZ; z < toZ; z += PLANK.pitch) {
    addSheet(plot.wood, 1, 1, { ...SODDEN_WOOD, afloat: true }, ({ at }, u, v) =>
      at.set(x + (u - 0.5) * (width + 0.2), 0, z + v * PLANK.width),
    );
  }
  // Without the beams that join its piles, it is a comb.
  for (const side of [-1, 1]) {
    addSheet(plot.wood, 1, 4, { ...SODDEN_WOOD, afloat: true }, ({ at }, u, v) =>
      at.set(x + (side * width) / 2 + (u - 0.5) * PLANK.width, -0.01, lerp(fromZ, toZ, v)),
    );
  }
}

/** A pier's piles and planks, or a raft's logs and moorings. */
export function addDock(plot: Plot): void {
  const { kind, x, width, fromZ, toZ } = plot.water.dock;
  if (kind === 'pier') {
    for (let z = fromZ + PILES.inset; z < toZ - 0.5; z += PILES.bay) {
      for (const side of [-1, 1]) {
        const pile = { x: x + (side * width) / 2, z, sides: 7, spacing: 0.55, radiusAt: () => PILES.radius };
        addPillar(plot, plot.wood, { ...SODDEN_WOOD, figure: 1.6 }, pile);
      }
    }
    addDeck(plot);
    return;
  }
  const { count, radius, uneven } = RAFT_LOGS;
  for (let log = 0; log < count; log++) {
    const across = x + (width - 2 * radius) * (log / (count - 1) - 0.5);
    const [north, south] = [fromZ, toZ].map((end) => end + plot.random.between(-uneven, uneven));
    const path = trace(4, (share) => point(across, 0.06, lerp(north, south, share)));
    tube(
      plot.wood,
      { ...SODDEN_WOOD, afloat: true },
      { path, radius, sides: 8, capped: true, touchUp: crusted(0.7) },
    );
  }
  for (const along of RAFT_TIES.at) {
    const span = width + 2 * RAFT_TIES.overhang;
    const path = trace(2, (share) => point(x + span * (share - 0.5), -radius, lerp(fromZ, toZ, along)));
    tube(
      plot.wood,
      { ...SODDEN_WOOD, afloat: true },
      { path, radius: RAFT_TIES.radius, sides: 5, capped: true },
    );
  }
  const [outward, edge] = [Math.sign(x), x + (Math.sign(x) * width) / 2];
  addMooring(plot, point(edge, 0, fromZ), plot.onBed(edge + 4 * outward, fromZ - 4));
  addMooring(plot, point(edge, 0, toZ), plot.onBed(edge + 4 * outward, toZ + 4));
}
