import {
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  DynamicDrawUsage,
  type Matrix4,
  Mesh,
  Vector3,
} from 'three';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import fragment from './glsl/cut.frag.glsl?raw';
import vertex from './glsl/cut.vert.glsl?raw';
import type { RodRig } from './RodRig';

const SEGMENTS = 32;
/** The seconds of the tip's path that it shows. */
const LASTS = 0.2;
/** Where it is widest, it reaches this share of the way from the tip to her hand. */
const WIDTH = 0.42;
const FAINTEST = 0.02;

const [outer, inner, hand] = [new Vector3(), new Vector3(), new Vector3()];

function ribbon(): BufferGeometry {
  const corners = Array.from({ length: 2 * (SEGMENTS + 1) }, (_, corner) => corner);
  const uv = corners.flatMap((corner) => [(corner >> 1) / SEGMENTS, corner % 2]);
  return new BufferGeometry()
    .setAttribute(
      'position',
      new BufferAttribute(new Float32Array(corners.length * 3), 3).setUsage(DynamicDrawUsage),
    )
    .setAttribute('uv', new BufferAttribute(new Float32Array(uv), 2))
    .setIndex(corners.slice(2).flatMap((corner) => [corner - 2, corner - 1, corner]));
}

/** The crescent that the rod's tip leaves in a cast, as a blade would. */
export class CutTrail {
  readonly mesh: Mesh;
  private readonly uniforms = { uStrength: { value: 0 } };
  /** Where the tip has been, oldest first, and when. A curve joins them, since it crosses half a metre in a frame. */
  private readonly path = new CatmullRomCurve3();
  private readonly times: number[] = [];
  private time = 0;

  constructor() {
    const material = lakeMaterial({ vertex, fragment, uniforms: this.uniforms, ...OVERLAY });
    this.mesh = placedByShader(new Mesh(ribbon(), material), 3);
  }

  update(rod: RodRig, toWorld: Matrix4, strength: number, seconds: number): void {
    const { path, times, mesh } = this;
    this.time += seconds;
    if (strength < FAINTEST) times.length = path.points.length = 0;
    else if (seconds > 0) {
      times.push(this.time);
      path.points.push(rod.tip.clone());
    }
    while (times[0] < this.time - LASTS) {
      times.shift();
      path.points.shift();
    }
    mesh.visible = times.length > 2;
    if (!mesh.visible) return;

    const { position } = mesh.geometry.attributes;
    hand.copy(rod.skeleton.bones[0].position).applyMatrix4(toWorld);
    for (let segment = 0; segment <= SEGMENTS; segment++) {
      const along = segment / SEGMENTS;
      path.getPoint(along, outer).applyMatrix4(toWorld);
      inner.lerpVectors(outer, hand, WIDTH * along * along);
      position.setXYZ(2 * segment, outer.x, outer.y, outer.z);
      position.setXYZ(2 * segment + 1, inner.x, inner.y, inner.z);
    }
    position.needsUpdate = true;
    this.uniforms.uStrength.value = strength;
  }
}
