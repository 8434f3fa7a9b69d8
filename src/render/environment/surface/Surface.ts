import {
  type BufferGeometry,
  Color,
  FrontSide,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  type ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { lerp } from '@/maths/scalar';
import { lakeMaterial, lakeUniforms, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import type { WaterLook } from '@/render/environment/lake/looks/types';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Quality } from '@/render/core/quality';
import type { Water } from '@/waters/types';
import fragment from './glsl/surface.frag.glsl?raw';
import vertex from './glsl/surface.vert.glsl?raw';
import type { Marks } from './Marks';
import type { Mirror } from './Mirror';

const NEAREST_RING = 0.8;
/** Past this range, in metres, the rings spread ever faster. */
const EVEN_RINGS = 30;
const HORIZON = 4000;
/** What any water comes to in the Leviathan's sea. */
const ROUGH = { chop: 1.25, crestHeight: 1.1, crest: new Color(0.008, 0.085, 0.13) };

/** A disc for the camera to stand on, finest straight ahead. Far rings come first, so that a near swell covers them. */
function createDisc(step: number): BufferGeometry {
  const radii = [0];
  for (
    let radius = NEAREST_RING;
    radii[0] < HORIZON;
    radius *= 1 + Math.min(step * Math.max(1, radius / EVEN_RINGS), 1)
  ) {
    radii.unshift(radius);
  }
  const columns = 2 * Math.round(1.6 / step);
  const geometry = new PlaneGeometry(2, 2, columns, radii.length - 1)
    .deleteAttribute('normal')
    .deleteAttribute('uv');
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const across = position.getX(i);
    const bearing = Math.PI * (0.4 * across + 0.6 * across ** 7);
    const radius = radii[Math.floor(i / (columns + 1))];
    position.setXYZ(i, bearing, 0, radius);
  }
  // The index holds the disc twice, and `showEdgeOn` chooses which is drawn.
  const [fine, coarse] = [1, 2].map((stride) => joinRings(radii.length, columns, stride));
  geometry.setIndex([...fine, ...coarse]);
  geometry.addGroup(0, fine.length);
  geometry.addGroup(fine.length, coarse.length);
  return geometry;
}

/** The triangles between every `stride`th ring. */
function joinRings(rings: number, columns: number, stride: number): number[] {
  const corners: number[] = [];
  for (let ring = 0; ring < rings - 1; ring += stride) {
    const [far, near] = [ring, Math.min(ring + stride, rings - 1)].map((row) => row * (columns + 1));
    for (let at = 0; at < columns; at++)
      corners.push(far + at, near + at, far + at + 1, near + at, near + at + 1, far + at + 1);
  }
  return corners;
}

/** The water's surface, blended over the bed and the fish. */
export class Surface {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly ahead = new Vector3();
  private readonly calm = { chop: 1, crestHeight: 1, crest: new Color() };
  private readonly uniforms = {
    uHeading: { value: 0 },
    uDrift: { value: new Vector2() },
    uChop: { value: 1 },
    uMoonPath: { value: 1 },
    uCrestHeight: { value: 1 },
    uCrest: { value: new Color() },
    uSheen: { value: new Color() },
    uLiving: { value: new Color() },
    uDeepOnCanvas: { value: new Color() },
  };

  constructor(quality: Quality, marks: Marks, mirror?: Mirror) {
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: {
        ...this.uniforms,
        ...mirror?.uniforms,
        uAngler: { value: marks.angler },
        uContacts: { value: marks.contacts },
      },
      defines: {
        MIRROR: quality.mirror,
        FINE: quality.fine,
        GRID_STEP: quality.waterGridStep,
      },
      ...OVERLAY,
      side: FrontSide,
    });
    this.root = placedByShader(new Mesh(createDisc(quality.waterGridStep), material), RENDER_ORDER.surface);
    this.showEdgeOn(false);
  }

  show(water: Water, { surface, moon }: WaterLook): void {
    const { uniforms } = this;
    const current = water.currentAt(0, 0, { x: 0, z: 0 });
    uniforms.uDrift.value.set(current.x, current.z);
    this.calm.chop = surface.chop;
    uniforms.uMoonPath.value = moon.path;
    this.calm.crestHeight = Math.max(0.05, 1.4 * Math.hypot(...water.waves.map((wave) => wave.amplitude)));
    this.calm.crest.fromArray(surface.crest);
    this.roughen(0);
    uniforms.uSheen.value.fromArray(surface.sheen);
    if (surface.living) uniforms.uLiving.value.fromArray(surface.living);
    this.root.material.defines.LIVING = surface.living !== undefined;
    this.root.material.needsUpdate = true;
  }

  /** From 0, as the water's look has it, to 1. */
  roughen(share: number): void {
    const { uniforms, calm } = this;
    uniforms.uChop.value = lerp(calm.chop, ROUGH.chop, share);
    uniforms.uCrestHeight.value = lerp(calm.crestHeight, ROUGH.crestHeight, share);
    uniforms.uCrest.value.lerpColors(calm.crest, ROUGH.crest, share);
  }

  /** Seen edge-on, each ring is a sliver that shades the same pixels again, so every other one is left out. */
  showEdgeOn(isEdgeOn: boolean): void {
    const { geometry } = this.root;
    const { start, count } = geometry.groups[Number(isEdgeOn)];
    geometry.setDrawRange(start, count);
  }

  follow(camera: PerspectiveCamera): void {
    camera.getWorldDirection(this.ahead);
    this.uniforms.uHeading.value = Math.atan2(this.ahead.x, -this.ahead.z);
    this.uniforms.uDeepOnCanvas.value.copyLinearToSRGB(lakeUniforms.uDeepWater.value);
  }
}
