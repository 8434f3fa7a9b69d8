import {
  Box3,
  type BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  type Frustum,
  Vector3,
} from 'three';

/** Metres across a patch. */
const PATCH = 7;
/** Metres by which wind, waves and the mirror's wider lens may bring something into view. */
const MARGIN = 1.5;

interface Patch {
  bounds: Box3;
  corners: Uint32Array;
  shown: boolean;
}

function cutIntoPatches({ index, attributes: { position } }: BufferGeometry): Patch[] {
  const corners = (index as BufferAttribute).array;
  const cells = new Map<number, number[]>();
  const cellOf = (metres: number): number => Math.floor(metres / PATCH);
  for (let first = 0; first < corners.length; first += 3) {
    const key = 1000 * cellOf(position.getX(corners[first])) + cellOf(position.getZ(corners[first]));
    const cell = cells.get(key) ?? [];
    cells.set(key, cell);
    cell.push(corners[first], corners[first + 1], corners[first + 2]);
  }
  const point = new Vector3();
  return [...cells.values()].map((cell) => {
    const bounds = new Box3();
    for (const corner of cell) bounds.expandByPoint(point.fromBufferAttribute(position, corner));
    // Its reflection can be in view when it is not, and refraction lifts what is sunk.
    bounds.min.y = Math.min(bounds.min.y, -bounds.max.y);
    bounds.max.y = Math.max(bounds.max.y, 0);
    return { bounds: bounds.expandByScalar(MARGIN), corners: Uint32Array.from(cell), shown: false };
  });
}

/** Culls one geometry that spans the water patch by patch, by rewriting its index. It is still one draw call. */
export class PatchCuller {
  private readonly patches: Patch[];
  private readonly index: BufferAttribute;

  constructor(private readonly geometry: BufferGeometry) {
    this.patches = cutIntoPatches(geometry);
    this.index = (geometry.index as BufferAttribute).setUsage(DynamicDrawUsage);
  }

  showWithin(view: Frustum): void {
    let count = 0;
    let changed = false;
    for (const patch of this.patches) {
      const shown = view.intersectsBox(patch.bounds);
      changed ||= shown !== patch.shown;
      patch.shown = shown;
      if (!shown) continue;
      if (changed) this.index.array.set(patch.corners, count);
      count += patch.corners.length;
    }
    if (changed) this.index.needsUpdate = true;
    this.geometry.setDrawRange(0, count);
  }
}
