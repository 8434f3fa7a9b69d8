import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DynamicDrawUsage,
  type Matrix4,
  Mesh,
  Vector3,
} from 'three';
import { RODS } from '@/catalogue/rods';
import { smoothstep } from '@/maths/scalar';
import type { HeroineCue } from '@/render/actors/heroine/cue';
import type { Materials } from '@/render/actors/heroine/materials';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import fragment from './glsl/line.frag.glsl?raw';
import vertex from './glsl/line.vert.glsl?raw';
import { SPOOL } from './measures';
import type { RodRig } from './RodRig';

/** The reel, then every guide. A rod with fewer guides spends the rest at its reel. */
const ON_ROD = 1 + Math.max(...RODS.map(({ look }) => look.guides));
const IN_SPAN = 48;
const POINTS = ON_ROD + IN_SPAN;
/** A slack line's belly, as a share of its span. */
const SAG = 0.13;
/** Its width is a share of its distance from the eye, so that it shows from any. */
const HUM = { ranges: 0.003, waves: 3, radiansASecond: 83 };

const [tip, end, place, sideways] = Array.from({ length: 4 }, () => new Vector3());

function ribbon(): BufferGeometry {
  const corners = Array.from({ length: 2 * POINTS }, (_, corner) => corner);
  // Across the ribbon, and along the span: 0 at the tip, 1 at the hook, and negative on the rod.
  const uv = corners.flatMap((corner) => [corner % 2 ? 1 : -1, ((corner >> 1) - ON_ROD + 1) / IN_SPAN]);
  const moving = (): BufferAttribute =>
    new BufferAttribute(new Float32Array(corners.length * 3), 3).setUsage(DynamicDrawUsage);
  return new BufferGeometry()
    .setAttribute('position', moving())
    .setAttribute('normal', moving())
    .setAttribute('uv', new BufferAttribute(new Float32Array(uv), 2))
    .setIndex(corners.slice(2).flatMap((corner) => [corner - 2, corner - 1, corner]));
}

/** The line, from the reel through the guides to the lure: a ribbon that keeps its width in pixels. */
export class FishingLine {
  readonly mesh: Mesh;
  readonly points = Array.from({ length: POINTS }, () => new Vector3());
  private readonly uniforms = { uTension: { value: 0 }, uPulse: { value: -1 } };

  constructor({ uniforms: { uViewHeight }, measureView }: Materials) {
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: { ...this.uniforms, uViewHeight },
      ...OVERLAY,
    });
    this.mesh = placedByShader(new Mesh(ribbon(), material), 3);
    this.mesh.onBeforeRender = measureView;
  }

  update(
    rod: RodRig,
    toWorld: Matrix4,
    cue: HeroineCue,
    tension: number,
    time: number,
    camera: Camera,
  ): void {
    const { points } = this;
    for (let index = 0; index < ON_ROD; index++) {
      const guide = index - ON_ROD + rod.model.look.guides;
      if (guide < 0) points[index].copy(rod.skeleton.bones[SPOOL].position);
      else rod.guide(points[index], guide);
      points[index].applyMatrix4(toWorld);
    }
    tip.copy(points[ON_ROD - 1]);
    end.copy(rod.lure).applyMatrix4(toWorld);
    const slack = cue.slack ?? smoothstep(0.4, 0, tension);
    const belly = SAG * Math.hypot(end.x - tip.x, end.z - tip.z) * rod.paidOut * slack;
    const humming = HUM.ranges * tip.distanceTo(camera.position) * smoothstep(0.45, 1, tension) * (1 - slack);
    const hum = cue.still ? 0 : humming * Math.sin(time * HUM.radiansASecond);
    sideways.subVectors(end, tip).cross(place.subVectors(tip, camera.position)).normalize();
    for (let step = 1; step <= IN_SPAN; step++) {
      const along = step / IN_SPAN;
      const point = points[ON_ROD - 1 + step].lerpVectors(tip, end, along);
      // Slack line floats.
      point.y = Math.max(point.y - 4 * belly * along * (1 - along), Math.min(point.y, 0));
      point.addScaledVector(sideways, hum * Math.sin(along * Math.PI * HUM.waves));
    }
    this.uniforms.uTension.value = tension;
    this.uniforms.uPulse.value = cue.pulse;
    this.upload(camera);
  }

  /** Each corner's normal is the way that the ribbon widens, square to the line and to the view. */
  private upload(camera: Camera): void {
    const { points } = this;
    const { position, normal } = this.mesh.geometry.attributes;
    for (let index = 0; index < POINTS; index++) {
      const point = points[index];
      sideways.subVectors(points[Math.min(index + 1, POINTS - 1)], points[Math.max(index - 1, 0)]);
      sideways.cross(place.subVectors(point, camera.position)).normalize();
      for (let corner = 2 * index; corner < 2 * index + 2; corner++) {
        position.setXYZ(corner, point.x, point.y, point.z);
        normal.setXYZ(corner, sideways.x, sideways.y, sideways.z);
      }
    }
    position.needsUpdate = normal.needsUpdate = true;
  }
}
