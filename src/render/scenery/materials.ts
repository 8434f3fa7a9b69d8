import { DoubleSide, Mesh, type ShaderMaterial, Vector4 } from 'three';
import { LAYER, lakeMaterial, RENDER_ORDER } from '@/render/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/lake/overlay';
import foamFragment from './glsl/foam.frag.glsl?raw';
import foamVertex from './glsl/foam.vert.glsl?raw';
import glass from './glsl/glass.frag.glsl?raw';
import haloFragment from './glsl/halo.frag.glsl?raw';
import haloVertex from './glsl/halo.vert.glsl?raw';
import leaf from './glsl/leaf.frag.glsl?raw';
import placed from './glsl/placed.glsl?raw';
import solidFragment from './glsl/solid.frag.glsl?raw';
import solidVertex from './glsl/solid.vert.glsl?raw';
import stone from './glsl/stone.frag.glsl?raw';
import timber from './glsl/timber.frag.glsl?raw';
import type { Builder } from './shapes/Builder';

/** A point that nothing tall may hide from the camera, and the radius that is cleared round it. */
export const sightLine = new Vector4();

const solid = (fragment: string, options = {}): ShaderMaterial =>
  lakeMaterial({
    vertex: placed + solidVertex,
    fragment: solidFragment + fragment,
    uniforms: { uSightLine: { value: sightLine } },
    ...options,
  });

const MATERIALS = {
  hull: () => solid(timber, { side: DoubleSide, defines: { HULL: true } }),
  timber: () => solid(timber),
  stone: () => solid(stone),
  glass: () => solid(glass),
  leaves: () => solid(leaf, { side: DoubleSide, defines: { LEAF: true } }),
  foam: () => lakeMaterial({ vertex: placed + foamVertex, fragment: foamFragment, ...OVERLAY }),
  halos: () => lakeMaterial({ vertex: placed + haloVertex, fragment: haloFragment, ...OVERLAY }),
};

export type Substance = keyof typeof MATERIALS;

export function meshOf(substance: Substance, builder: Builder): Mesh {
  const material = MATERIALS[substance]();
  const mesh = new Mesh(builder.toGeometry(), material);
  mesh.name = substance;
  if (!material.transparent) mesh.layers.enable(LAYER.mirrored);
  return placedByShader(mesh, substance === 'foam' ? RENDER_ORDER.onSurface : 0);
}
