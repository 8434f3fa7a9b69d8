import { clamp, lerp, smoothstep, TAU } from '@/maths/scalar';
import { footOf } from '@/render/environment/scenery/forms/boulder';
import { addCrag, jointedPlan } from '@/render/environment/scenery/forms/crag';
import type { Site } from '@/render/environment/scenery/Site';
import type { Altar } from '@/waters/types';
import { grow, paintOf } from './coat';
import { faceAt, TOP } from './face';
import { BED_THICKNESS, LIGHTEST, weatheringAt } from './weathering';
import { addSheet } from '../scenery/shapes/sheets';

/** Radians round from the middle of the face: where the dressed plane ends, and where the rock is wholly wild. */
const FLAT_UNTIL = 0.3;
const WILD_FROM = 0.62;
/** Its rows run from the bed to the water, up the side, and in across the top. */
const MESH = { columns: 64, rows: 30, under: 2, top: 3 };
/** A share of the radius. Any wider, and it would reach out to where the skiff passes. */
const WIDEST = 1.04;
/** How far the jointed outline changes between the water and the top. */
const PLAN_DRIFT = 0.45;
/** The face's plane is met at no shallower a cosine than this, so behind the stack it is merely far away. */
const GRAZING = 0.1;
/** How much of the moss stays on the face, and on the top. */
const FACE_MOSS = 0.1;
const TOP_MOSS = 0.45;
/** Horns of rock behind the ring. */
const HORNS = [
  { x: 1.55, z: 3.5, radius: 0.95, height: TOP + 1.7 },
  { x: -1.7, z: 3.2, radius: 0.85, height: TOP + 0.8 },
  { x: -0.6, z: 4.3, radius: 0.9, height: TOP + 0.5 },
];

function addStack(site: Site, altar: Altar): void {
  const { radius, x, z } = altar;
  const plan = jointedPlan(site.randomAt(x, z));
  const [columns, rows] = [site.segments(MESH.columns), site.segments(MESH.rows)];
  const foot = footOf(site, altar);
  const allRows = MESH.under + rows + MESH.top;

  addSheet(site.builders.stone, columns, allRows, paintOf(site), (vertex, u, v) => {
    const row = Math.round(v * allRows) - MESH.under;
    const y = row < 0 ? foot * (row / MESH.under) ** 2 : TOP * clamp(row / rows);
    const isOnTop = row > rows;
    // The first row of the top lies close inside the rim, which keeps the edge sharp.
    const inward = isOnTop ? ((row - rows) / MESH.top) ** 2 : 0;
    const angle = (u - 0.5) * TAU;
    const [left, out] = [-Math.sin(angle), Math.cos(angle)];
    const dressed = smoothstep(WILD_FROM, FLAT_UNTIL, Math.abs(angle));

    const [girth, tone] = weatheringAt(altar, left, out, y);
    const wild = radius * Math.min(girth * plan(angle, (PLAN_DRIFT * y) / TOP), WIDEST);
    const toFace = (radius - faceAt(y)) / Math.max(out, GRAZING);
    // Nothing stands proud of the face.
    const reach = lerp(Math.min(wild, toFace), toFace, dressed) * (1 - inward);
    vertex.at.set(left * reach, y, radius - out * reach);

    vertex.colour.multiplyScalar(lerp(tone, LIGHTEST, isOnTop ? 1 : dressed));
    grow(site, vertex);
    vertex.grain.multiplyScalar(lerp(1, FACE_MOSS, dressed));
    if (isOnTop) vertex.grain.x *= TOP_MOSS;
  });
}

function addHorn(site: Site, horn: Altar): void {
  addCrag(site, horn, {
    paint: paintOf(site),
    outline: [1, 1, 1, 0.95, 0.9, 0.75, 0.35],
    gullies: 0.3,
    ledges: 0.14,
    lean: 0.15,
    bedding: BED_THICKNESS,
    mesh: [16, 18],
    growth: (vertex) => grow(site, vertex),
  });
}

/** The stack, in the face's frame: wild all round but for one dressed face, and level on top. */
export function addRock(site: Site, altar: Altar): void {
  addStack(site, altar);
  for (const horn of HORNS) addHorn(site, { ...altar, ...horn });
}
