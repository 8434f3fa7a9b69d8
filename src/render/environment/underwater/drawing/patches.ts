import { Box3, Vector3 } from 'three';
import type { SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';

/** Part of a mesh that is drawn or left out as one. */
export interface Patch {
  bounds: Box3;
  /** Metres past which it is too small to be worth drawing. */
  range: number;
  /** Its share of an index, or of a buffer of instances. */
  values: ArrayLike<number>;
}

const SIDE = 4;
/** A sheet up to each size is drawn within its range. */
const GRADES = [
  { size: 0.3, range: 7 },
  { size: 1, range: 15 },
  { size: Infinity, range: Infinity },
];
const CORNERS_A_STEP = 12_000;

/** Sorts a builder's triangles by place, and by the size of the sheet that each belongs to. */
export function* cutIntoPatches(builder: SceneryBuilder, sizes?: Float32Array): Generator<void, Patch[]> {
  const corners = builder.trianglesOf('main');
  const patches = new Map<number, Patch & { values: number[] }>();
  const at = new Vector3();
  for (let first = 0; first < corners.length; first += 3) {
    const size = sizes?.[corners[first]] ?? Infinity;
    const grade = GRADES.findIndex((each) => size <= each.size);
    const cell = builder.get('position', corners[first], at).divideScalar(SIDE).floor();
    const key = ((cell.x * 256 + cell.z) * 64 + cell.y) * GRADES.length + grade;
    let patch = patches.get(key);
    if (!patch) patches.set(key, (patch = { bounds: new Box3(), range: GRADES[grade].range, values: [] }));
    for (let corner = first; corner < first + 3; corner++) {
      patch.values.push(corners[corner]);
      patch.bounds.expandByPoint(builder.get('position', corners[corner], at));
    }
    if (first % CORNERS_A_STEP === 0) yield;
  }
  return [...patches.values()].map((patch) => ({ ...patch, values: Uint32Array.from(patch.values) }));
}
