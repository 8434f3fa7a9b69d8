import { BufferAttribute, BufferGeometry, DoubleSide, DynamicDrawUsage, Mesh, Vector3 } from 'three';
import { placedByShader } from '@/render/environment/lake/overlay';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import fragmentShader from './glsl/line.frag.glsl?raw';
import vertexShader from './glsl/line.vert.glsl?raw';

const STEPS = 56;
const ORDER = 12;
/** Its radius in metres, where that is more than a pixel; how much light it gives itself; and how much of it shows. */
const KINDS = { line: [0.00025, 1, 0.62], rope: [0.014, 0, 1] };

const along = new Vector3();
const points = Array.from({ length: STEPS + 1 }, () => new Vector3());

/** A line or a rope under water: a ribbon along a curve, never thinner than a pixel. */
export class DeepLine {
  readonly mesh: Mesh;
  readonly tension = { value: 0 };

  constructor(medium: Medium, kind: keyof typeof KINDS) {
    const corners = Array.from({ length: 2 * (STEPS + 1) }, (_, corner) => corner);
    const moving = (): BufferAttribute =>
      new BufferAttribute(new Float32Array(corners.length * 3), 3).setUsage(DynamicDrawUsage);
    const sides = Float32Array.from(corners, (corner) => (corner % 2 ? 1 : -1));
    const geometry = new BufferGeometry()
      .setAttribute('position', moving())
      .setAttribute('normal', moving())
      .setAttribute('side', new BufferAttribute(sides, 1))
      .setIndex(corners.slice(2).flatMap((corner) => [corner - 2, corner - 1, corner]));
    const material = medium.material({
      vertexShader,
      fragmentShader,
      uniforms: { uKind: { value: KINDS[kind] }, uTension: this.tension },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = placedByShader(new Mesh(geometry, material), ORDER);
  }

  /**
   * It leaves `foot` toward `bend`, and curves round to `head`. Its steps are shortest at the foot, which is seen closest.
   * `stray` may move each point, given its metres from the foot.
   */
  lay(foot: Vector3, bend: Vector3, head: Vector3, stray?: (point: Vector3, metres: number) => void): void {
    const { position, normal } = this.mesh.geometry.attributes;
    points.forEach((point, step) => {
      const share = (step / STEPS) ** 2;
      point.lerpVectors(foot, bend, share).lerp(along.lerpVectors(bend, head, share), share);
      stray?.(point, point.distanceTo(foot));
    });
    points.forEach((point, step) => {
      along.subVectors(points[Math.min(step + 1, STEPS)], points[Math.max(step - 1, 0)]).normalize();
      for (const corner of [2 * step, 2 * step + 1]) {
        position.setXYZ(corner, point.x, point.y, point.z);
        normal.setXYZ(corner, along.x, along.y, along.z);
      }
    });
    position.needsUpdate = normal.needsUpdate = true;
  }
}
