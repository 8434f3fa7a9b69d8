import { BackSide, DoubleSide, Matrix4, Mesh, type ShaderMaterial, Vector4 } from 'three';
import { LAYER, lakeMaterial, RENDER_ORDER } from '@/render/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/lake/overlay';
import { fractures } from './fractures';
import foamFragment from './glsl/foam.frag.glsl?raw';
import foamVertex from './glsl/foam.vert.glsl?raw';
import glass from './glsl/glass.frag.glsl?raw';
import haloFragment from './glsl/halo.frag.glsl?raw';
import haloVertex from './glsl/halo.vert.glsl?raw';
import leaf from './glsl/leaf.frag.glsl?raw';
import placed from './glsl/placed.glsl?raw';
import plainGlow from './glsl/plainGlow.glsl?raw';
import solidFragment from './glsl/solid.frag.glsl?raw';
import solidVertex from './glsl/solid.vert.glsl?raw';
import stone from './glsl/stone.frag.glsl?raw';
import timber from './glsl/timber.frag.glsl?raw';
import type { Builder } from './shapes/Builder';

/** A point that nothing tall may hide from the camera, and in w how widely the way to it is cleared. */
export const sightLine = new Vector4();

export const NO_HULL = new Matrix4().makeTranslation(1e3, 0, 0);
/** Where the skiff was last drawn, so that reeds and pads can give way to her. */
export const hullPose = NO_HULL.clone();

const solid = (fragment: string, options = {}, uniforms = {}): ShaderMaterial =>
  lakeMaterial({
    vertex: placed + solidVertex,
    fragment: solidFragment + fragment,
    uniforms: { uSightLine: { value: sightLine }, ...uniforms },
    ...options,
  });

/** `ownLight` is the GLSL of a function by that name: the light that this stone has of its own. */
export const stoneMaterial = (ownLight: string, uniforms = {}): ShaderMaterial =>
  solid(ownLight + stone, {}, { uFractures: { value: fractures() }, ...uniforms });

const MATERIALS = {
  hull: () => solid(timber, { side: DoubleSide, defines: { HULL: true } }),
  timber: () => solid(timber),
  // Too slight to hide her, so it never dissolves.
  dock: () => solid(timber, {}, { uSightLine: { value: new Vector4() } }),
  stone: () => stoneMaterial(plainGlow),
  glass: () => solid(glass),
  invertedGlass: () => solid(glass, { side: BackSide, defines: { INVERTED: true } }),
  leaves: () =>
    solid(leaf, { side: DoubleSide, defines: { LEAF: true } }, { uHullPose: { value: hullPose } }),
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
