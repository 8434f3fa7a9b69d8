import { DynamicDrawUsage, InstancedBufferAttribute, Mesh, Vector3 } from 'three';
import { PHANTOMS } from '@/game/night/phantoms';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { MOST_STROKES, visitRemains } from '@/play/view/remains';
import type { FrameOptions } from '@/render/core/FrameOptions';
import { quads } from '@/render/core/quads';
import { placedByShader } from '@/render/environment/lake/overlay';
import { type Medium, SCREENED } from '@/render/environment/underwater/medium/Medium';
import { actorOf } from '../fish/Actor';
import fragmentShader from './glsl/remains.frag.glsl?raw';
import vertexShader from './glsl/remains.vert.glsl?raw';

const ORDER = 12;
/** A small fish's remains swell to this share of the distance from the eye, so that they can be made out. */
const LEAST = 0.2;
/** A stroke's radius, in lengths of the fish. */
const RADIUS = 0.004;

const ends = (): InstancedBufferAttribute =>
  new InstancedBufferAttribute(new Float32Array(4 * PHANTOMS.most * MOST_STROKES), 4).setUsage(
    DynamicDrawUsage,
  );

const [aft, at] = [new Vector3(), new Vector3()];

/** Phantoms as they come apart, in strokes of pale light. */
export class Remains {
  readonly mesh: Mesh;
  /** One end of each stroke with its radius, and the other with its light. */
  private readonly from = ends();
  private readonly to = ends();
  private readonly geometry = quads(0).setAttribute('from', this.from).setAttribute('to', this.to);

  constructor(medium: Medium) {
    const material = medium.material({ vertexShader, fragmentShader, ...SCREENED });
    this.mesh = placedByShader(new Mesh(this.geometry, material), ORDER);
  }

  update({ world }: LakeView, range: number, { dread }: FrameOptions): void {
    const { from, to } = this;
    let count = 0;
    for (const { fish, undone } of world.night.phantoms) {
      if (undone === null) continue;
      const { snout, tail } = actorOf(fish).drawn;
      const drawn = snout.distanceTo(tail);
      const length = lerp(drawn, Math.max(drawn, LEAST * range), smoothstep(0, 0.5, undone));
      aft.subVectors(tail, snout).setLength(length);
      visitRemains(undone, dread < 1, ([fromX, fromY, toX, toY], light) => {
        at.copy(snout).addScaledVector(aft, fromX);
        from.setXYZW(count, at.x, at.y + fromY * length, at.z, RADIUS * length);
        at.copy(snout).addScaledVector(aft, toX);
        to.setXYZW(count++, at.x, at.y + toY * length, at.z, light);
      });
    }
    this.geometry.instanceCount = count;
    this.mesh.visible = from.needsUpdate = to.needsUpdate = count > 0;
  }
}
