import { clamp, lerp, smoothstep, TAU } from '@/maths/scalar';
import { footOf, mossOf } from '@/render/scenery/forms/boulder';
import { addCrag, jointedPlan } from '@/render/scenery/forms/crag';
import type { Paint, Vertex } from '@/render/scenery/shapes/Builder';
import { noise } from '@/render/scenery/shapes/noise';
import type { Site } from '@/render/scenery/Site';
import type { Altar } from '@/waters/types';
import { faceAt, TOP } from './face';

/** By tier: the rock of that water, and how much living light crusts its foot. */
const ROCKS: Record<number, { colour: Paint['colour']; living: number }> = {
  3: { colour: [0.2, 0.22, 0.2], living: 0 },
  4: { colour: [0.25, 0.25, 0.24], living: 0 },
  5: { colour: [0.36, 0.32, 0.28], living: 0.25 },
  6: { colour: [0.19, 0.19, 0.21], living: 0 },
  7: { colour: [0.17, 0.16, 0.21], living: 0.7 },
};

export const paintOf = ({ water }: Site): Paint => ({ colour: ROCKS[water.tier].colour, figure: 0.22 });

/** Radians round from the middle of the face: where the dressed plane ends, and where the rock is wholly wild. */
const DRESSED = { flat: 0.3, wild: 0.62 };
const MESH = { columns: 64, rows: 30, under: 2, top: 3 };
/** Beds of rock step in and out, as a share of the radius, every so many metres. */
const BEDS = { thickness: 0.75, step: 0.07 };
/** Gullies run down the rock, and it narrows toward the top. Each is a share of the radius. */
const WILD = { gully: 0.17, top: 0.88, widest: 1.04 };
/** How light its hollows and its dressed faces are, and how much of the moss stays on a face, and on the top. */
const TONE = { darkest: 0.3, dressed: 1.3 };
const MOSS = { dressed: 0.1, top: 0.45 };
/** Horns of rock behind the ring. */
const HORNS = [
  { x: 1.55, z: 3.5, radius: 0.95, height: TOP + 1.7 },
  { x: -1.7, z: 3.2, radius: 0.85, height: TOP + 0.8 },
  { x: -0.6, z: 4.3, radius: 0.9, height: TOP + 0.5 },
];

function grow(site: Site, { at, grain }: Vertex): void {
  const tongue = 1.2 + 2.5 * noise(at.x * 0.9, 0, at.z * 0.9);
  grain.x =
    mossOf(site) * (0.65 + 0.45 * noise(at.x * 0.8, at.y * 0.5, at.z * 0.8)) * smoothstep(0.3, 1.2, at.y);
  grain.y =
    ROCKS[site.water.tier].living * smoothstep(Math.max(tongue, 0.4), 0, at.y) * smoothstep(-3, 0, at.y);
}

/** The stack, in the face's frame: wild all round but for one dressed face, and level on top. */
export function addRock(site: Site, altar: Altar): void {
  const { radius, x, z } = altar;
  const plan = jointedPlan(site.randomAt(x, z));
  const [columns, rows] = [site.segments(MESH.columns), site.segments(MESH.rows)];
  const foot = footOf(site, altar);
  const allRows = MESH.under + rows + MESH.top;

  site.builders.stone.sheet(columns, allRows, paintOf(site), (vertex, u, v) => {
    const row = Math.round(v * allRows) - MESH.under;
    const y = row < 0 ? foot * (row / MESH.under) ** 2 : TOP * clamp(row / rows);
    // The first row of the top lies close inside the rim, which keeps the edge sharp.
    const inward = (Math.max(row - rows, 0) / MESH.top) ** 2;
    const angle = (u - 0.5) * TAU;
    const [left, out] = [-Math.sin(angle), Math.cos(angle)];
    const gully =
      Math.abs(noise(left * 2.6 + x, y * 0.16, out * 2.6 + z)) +
      0.5 * noise(left * 6, y * 0.6 + x, out * 6) -
      0.3;
    const bed = noise(left * 1.3 + z, Math.floor(y / BEDS.thickness + 0.6 * left), out * 1.3);
    const wild =
      radius *
      lerp(1, WILD.top, y / TOP) *
      plan(angle, (0.45 * y) / TOP) *
      (1 + WILD.gully * gully + BEDS.step * bed);
    const dressed = smoothstep(DRESSED.wild, DRESSED.flat, Math.abs(angle));
    const toFace = (radius - faceAt(y)) / Math.max(out, 0.1);
    // Nothing stands proud of the face, or reaches out to where the skiff passes.
    const reach = lerp(Math.min(wild, toFace, WILD.widest * radius), toFace, dressed) * (1 - inward);
    vertex.at.set(left * reach, y, radius - out * reach);
    const tone = clamp(0.9 + 1.1 * gully + 0.3 * bed, TONE.darkest, TONE.dressed);
    vertex.colour.multiplyScalar(lerp(tone, TONE.dressed, Math.max(dressed, Math.ceil(inward))));
    grow(site, vertex);
    vertex.grain.multiplyScalar(lerp(1, MOSS.dressed, dressed)).x *= inward > 0 ? MOSS.top : 1;
  });

  for (const horn of HORNS) {
    addCrag(
      site,
      { ...altar, ...horn },
      {
        paint: paintOf(site),
        outline: [1, 1, 1, 0.95, 0.9, 0.75, 0.35],
        gullies: 0.3,
        ledges: 0.14,
        lean: 0.15,
        bedding: BEDS.thickness,
        mesh: [16, 18],
        growth: (vertex) => grow(site, vertex),
      },
    );
  }
}
