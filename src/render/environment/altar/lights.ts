import { type BufferGeometry, type IUniform, Mesh, PlaneGeometry, RingGeometry } from 'three';
import { LAYER, lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { seededQuads } from '@/render/core/quads';
import answerFragment from './glsl/answer.frag.glsl?raw';
import answerVertex from './glsl/answer.vert.glsl?raw';
import beaconFragment from './glsl/beacon.frag.glsl?raw';
import beaconVertex from './glsl/beacon.vert.glsl?raw';
import sparksFragment from './glsl/sparks.frag.glsl?raw';
import sparksVertex from './glsl/sparks.vert.glsl?raw';

/**
 * Metres, which the shaders know by these names: the beacon's card, how far the front has run when it sets out from the
 * middle of the stack, the pool of light that stays, and the farthest that the rings go.
 */
export const MEASURES = { HALF_WIDTH: 2.4, HEIGHT: 60, FRONT_AT_WATER: 4, POOL: 13, WIDEST: 60 };
const SPARKS = 360;

type Uniforms = Record<string, IUniform>;

function light(
  geometry: BufferGeometry,
  vertex: string,
  fragment: string,
  uniforms: Uniforms,
  order = 0,
): Mesh {
  const defines = Object.fromEntries(
    Object.entries(MEASURES).map(([name, metres]) => [name, metres.toFixed(1)]),
  );
  const material = lakeMaterial({
    vertex,
    fragment,
    uniforms,
    defines,
    ...OVERLAY,
  });
  return placedByShader(new Mesh(geometry, material), order);
}

/** The flame, and the light that it sends up for the player to steer by. */
export function createBeacon(uniforms: Uniforms): Mesh {
  const { HALF_WIDTH, HEIGHT } = MEASURES;
  const card = new PlaneGeometry(2 * HALF_WIDTH, HEIGHT + 2 * HALF_WIDTH).translate(
    0,
    HEIGHT / 2 - HALF_WIDTH,
    0,
  );
  const beacon = light(card, beaconVertex, beaconFragment, uniforms);
  beacon.layers.enable(LAYER.mirrored);
  return beacon;
}

/** The light on the water. */
export const createAnswer = (uniforms: Uniforms): Mesh =>
  light(new RingGeometry(0, 1, 40, 24), answerVertex, answerFragment, uniforms, RENDER_ORDER.onSurface);

export const createSparks = (uniforms: Uniforms): Mesh =>
  light(seededQuads(SPARKS, 23), sparksVertex, sparksFragment, uniforms);
