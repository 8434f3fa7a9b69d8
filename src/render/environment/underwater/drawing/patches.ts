import { Box3, Vector3 } from 'three';
import type { SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import type { speckBuilder } from '../kit/specks';

/** Part of a mesh that is drawn or left out as one. */
export interface Patch {
  bounds: Box3;
  /** Metres past which it is too small to be worth drawing. */
  range: number;
  /** Its share of an index, or of a buffer of instances. */
  values: ArrayLike<number>;
}

type Patches = Map<number, Patch & { values: number[] }>;

const SIDE = 4;
const CORNERS_A_STEP = 12_000;

function patchAt(patches: Patches, { x, y, z }: Vector3, range: number): Patch & { values: number[] } {
  const cell = (Math.floor(x / SIDE) * 256 + Math.floor(z / SIDE)) * 256 + Math.floor(y / SIDE);
  const key = cell * 1024 + Math.round(range);
  let patch = patches.get(key);
  if (!patch) patches.set(key, (patch = { bounds: new Box3(), range, values: [] }));
  return patch;
}

/** Sorts a builder's triangles by place, and by the range that each vertex is drawn within. */
export function* cutIntoPatches(
  builder: SceneryBuilder,
  rangeOf: (vertex: number) => number,
): Generator<void, Patch[]> {
  const corners = builder.trianglesOf('main');
  const patches: Patches = new Map();
  const at = new Vector3();
  for (let first = 0; first < corners.length; first += 3) {
    const patch = patchAt(patches, builder.get('position', corners[first], at), rangeOf(corners[first]));
    for (let corner = first; corner < first + 3; corner++) {
      patch.values.push(corners[corner]);
      patch.bounds.expandByPoint(builder.get('position', corners[corner], at));
    }
    if (first % CORNERS_A_STEP === 0) yield;
  }
  return [...patches.values()].map((patch) => ({ ...patch, values: Uint32Array.from(patch.values) }));
}

/** Sorts specks by where they start. A patch holds the whole of their way. */
export function gatherSpecks(specks: ReturnType<typeof speckBuilder>, range: number): Patch[] {
  const patches: Patches = new Map();
  const [at, way] = [new Vector3(), new Vector3()];
  const { data, stride, offsets } = specks;
  for (let first = 0; first < data.length; first += stride) {
    const patch = patchAt(patches, at.fromArray(data, first + offsets.place), range);
    patch.values.push(...data.slice(first, first + stride));
    patch.bounds.expandByPoint(at).expandByPoint(at.add(way.fromArray(data, first + offsets.travel)));
  }
  return [...patches.values()];
}
