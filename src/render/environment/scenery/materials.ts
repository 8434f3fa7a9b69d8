import {
  BackSide,
  DoubleSide,
  FrontSide,
  Matrix4,
  Mesh,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  Vector4,
} from 'three';
import { lampUniforms } from '@/render/actors/heroine/Lamp';
import { LAYER, lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Quality } from '@/render/core/quality';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { fractures } from './fractures';
import foamFragment from './glsl/foam.frag.glsl?raw';
import foamVertex from './glsl/foam.vert.glsl?raw';
import glass from './glsl/glass.frag.glsl?raw';
import haloFragment from './glsl/halo.frag.glsl?raw';
import haloVertex from './glsl/halo.vert.glsl?raw';
import leaf from './glsl/leaf.frag.glsl?raw';
import plainStone from './glsl/plainStone.frag.glsl?raw';
import solidVertex from './glsl/solid.vert.glsl?raw';
import timber from './glsl/timber.frag.glsl?raw';
import type { SceneryBuilder } from './shapes/sheets';

/** A point that nothing tall may hide from the camera, and in w how widely the way to it is cleared. */
export const sightLine = new Vector4(0, 0, 0, 0);

const NO_SIGHT_LINE = sightLine.clone();

export const NO_HULL = new Matrix4().makeTranslation(1e3, 0, 0);
/** Where the skiff was last drawn, so that reeds and pads can give way to it. */
export const hullPose = NO_HULL.clone();

interface Solid extends Pick<ShaderMaterialParameters, 'side' | 'defines' | 'uniforms'> {
  /** The share of the night's blue that is taken out of its light. */
  neutral?: number;
  /** Too slight to hide the angler, it never dissolves. */
  slight?: boolean;
}

function solid(fragment: string, { fine, sparing }: Quality, options: Solid = {}): ShaderMaterial {
  const { neutral = 0.5, slight = false, side = FrontSide, defines, uniforms } = options;
  return lakeMaterial({
    vertex: solidVertex,
    fragment,
    defines: { FINE: fine, SPARING: sparing, NEUTRAL: neutral, DISSOLVES: !slight, ...defines },
    uniforms: { uSightLine: { value: sightLine }, ...uniforms },
    side,
  });
}

/** `fragment` includes `<scenery/stone>`, and defines its `ownLight`. */
export const stoneMaterial = (quality: Quality, fragment: string, uniforms = {}): ShaderMaterial =>
  solid(fragment, quality, {
    neutral: 0.1,
    uniforms: { uFractures: { value: fractures(quality) }, ...uniforms },
  });

const haloMaterial = (fadesOn: Vector4): ShaderMaterial =>
  lakeMaterial({
    vertex: haloVertex,
    fragment: haloFragment,
    uniforms: { uSightLine: { value: fadesOn } },
    ...OVERLAY,
  });

const MATERIALS = {
  hull: (quality) =>
    solid(timber, quality, { slight: true, defines: { HULL: true }, uniforms: lampUniforms }),
  timber: (quality) => solid(timber, quality),
  dock: (quality) => solid(timber, quality, { slight: true }),
  stone: (quality) => stoneMaterial(quality, plainStone),
  glass: (quality) => solid(glass, quality),
  invertedGlass: (quality) => solid(glass, quality, { side: BackSide, defines: { INVERTED: true } }),
  leaves: (quality) =>
    solid(leaf, quality, {
      neutral: 0.25,
      side: DoubleSide,
      // Their triangles are so small that light for each pixel would add nothing.
      defines: { LEAF: true, FINE: false },
      uniforms: { uHullPose: { value: hullPose } },
    }),
  foam: () => lakeMaterial({ vertex: foamVertex, fragment: foamFragment, ...OVERLAY }),
  halos: () => haloMaterial(sightLine),
  dockHalos: () => haloMaterial(NO_SIGHT_LINE),
} satisfies Record<string, (quality: Quality) => ShaderMaterial>;

export type Substance = keyof typeof MATERIALS;

export function meshOf(substance: Substance, builder: SceneryBuilder, quality: Quality): Mesh {
  const material = MATERIALS[substance](quality);
  const mesh = new Mesh(toGeometry(builder), material);
  mesh.name = substance;
  if (!material.transparent) mesh.layers.enable(LAYER.mirrored);
  return placedByShader(mesh, substance === 'foam' ? RENDER_ORDER.onSurface : 0);
}
