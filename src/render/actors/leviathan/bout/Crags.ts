import {
  DynamicDrawUsage,
  Euler,
  InstancedMesh,
  type Material,
  Matrix4,
  Quaternion,
  type Vector3,
} from 'three';
import type { Curve } from '@/maths/curves';
import { TAU } from '@/maths/scalar';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { placedByShader } from '@/render/environment/lake/overlay';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';

const MESH = { sides: 14, rows: 14 };

const [placing, turn, angles] = [new Matrix4(), new Quaternion(), new Euler(0, 0, 0, 'ZYX')];

/** Copies of one rock in one draw call, set out afresh in each frame. It is 1 high from its foot, and about 1 in radius there. */
export class Crags {
  readonly mesh: InstancedMesh;

  /** `outline` gives its radius at each share of its height. */
  constructor(material: Material, capacity: number, outline: Curve) {
    const builder = sceneryBuilder();
    addSheet(builder, MESH.sides, MESH.rows, { colour: [1, 1, 1] }, ({ at }, u, v) => {
      const [east, south] = [Math.sin(u * TAU), Math.cos(u * TAU)];
      const rough =
        0.42 * noise(1.4 * east, 4 * v, 1.4 * south) + 0.3 * noise(3.3 * east + 5, 8 * v, 3.3 * south);
      at.setFromCylindricalCoords(outline(v) * (1 + rough), u * TAU, v);
      // Its top is broken off aslant, and its beds have slipped.
      at.y -= 0.16 * v * v * outline(v) * (1 + east + noise(2 * east, 9, 2 * south));
      at.x += 0.4 * v * noise(2, Math.floor(5 * v), 7);
    });
    this.mesh = placedByShader(new InstancedMesh(toGeometry(builder), material, capacity), 0);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** It is spun about its own axis, and then tipped toward -x. Any past its capacity are left out. */
  add(foot: Vector3, size: Vector3, spin: number, tip: number): void {
    const { mesh } = this;
    if (mesh.count === mesh.instanceMatrix.count) return;
    mesh.setMatrixAt(mesh.count++, placing.compose(foot, turn.setFromEuler(angles.set(0, spin, tip)), size));
    mesh.instanceMatrix.needsUpdate = true;
  }
}
