import { Box3, type BufferAttribute, Triangle, Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import type { Quality } from '@/render/core/quality';
import { addIslet } from '@/render/environment/scenery/forms/islet';
import { Site } from '@/render/environment/scenery/Site';
import type { Obstacle, Water } from '@/waters/types';
import { toGeometry } from '@/render/core/geometry/toGeometry';

/** Metres. */
const CELL = 0.15;

/** The height of some islets just as the scenery draws them, stones and all. Over water it is 0. */
export class Ground {
  private readonly corner: Vector3;
  private readonly columns: number;
  private readonly heights: Float32Array;

  constructor(islets: readonly Obstacle[], water: Water, quality: Quality) {
    const site = new Site(water, quality);
    for (const islet of islets) addIslet(site, islet);
    const { attributes, index } = toGeometry(site.builders.stone);
    const { min, max } = new Box3().setFromBufferAttribute(attributes.position as BufferAttribute);
    this.corner = min;
    this.columns = Math.ceil((max.x - min.x) / CELL) + 1;
    this.heights = new Float32Array(this.columns * (Math.ceil((max.z - min.z) / CELL) + 1));
    const corners = index?.array ?? [];
    const face = new Triangle();
    for (let at = 0; at < corners.length; at += 3)
      this.raiseTo(
        face.setFromAttributeAndIndices(attributes.position, corners[at], corners[at + 1], corners[at + 2]),
      );
  }

  heightAt(x: number, z: number): number {
    const { corner, columns, heights } = this;
    const across = (x - corner.x) / CELL;
    const down = (z - corner.z) / CELL;
    const at = Math.floor(down) * columns + Math.floor(across);
    return lerp(
      lerp(heights[at], heights[at + 1], across % 1),
      lerp(heights[at + columns], heights[at + columns + 1], across % 1),
      down % 1,
    );
  }

  private raiseTo(face: Triangle): void {
    const levels = new Vector3(face.a.y, face.b.y, face.c.y);
    const corners = [face.a, face.b, face.c].map((each) => each.sub(this.corner).divideScalar(CELL).setY(0));
    const { min, max } = new Box3().setFromPoints(corners);
    const [cell, shares] = [new Vector3(), new Vector3()];
    for (cell.z = Math.ceil(min.z); cell.z <= max.z; cell.z++) {
      for (cell.x = Math.ceil(min.x); cell.x <= max.x; cell.x++) {
        if (!face.getBarycoord(cell, shares) || Math.min(shares.x, shares.y, shares.z) < 0) continue;
        const at = cell.z * this.columns + cell.x;
        this.heights[at] = Math.max(this.heights[at], shares.dot(levels));
      }
    }
  }
}
