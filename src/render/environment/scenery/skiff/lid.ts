import { Mesh } from 'three';
import { TAU } from '@/maths/scalar';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { SKIFF } from '@/waters/measures';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import fragment from '../glsl/lid.frag.glsl?raw';
import vertex from '../glsl/lid.vert.glsl?raw';
import { addSheet, sceneryBuilder } from '../shapes/sheets';
import { hullAtHeight, onSide } from './lines';

/** Higher than any wave stands against the hull. */
const LID_HEIGHT = 0.26;
/** Lower than any trough beside the hull, since it hides the water beneath it as the lid does. */
const SHADOW = { y: -0.28, halfWidth: SKIFF.beam * 0.85, halfLength: 2.4, core: 0.45 };
const UNPAINTED = { colour: [0, 0, 0] } as const;

/**
 * Drawn after all that is solid and before the water. The lid is clear but writes depth, so no water is drawn inside the hull.
 * The same mesh lays the skiff's shadow on whatever is below.
 */
export function createLid(stations: number): Mesh {
  const builder = sceneryBuilder();
  addSheet(builder, 1, stations, UNPAINTED, ({ at }, u, along) =>
    onSide(2 * u - 1, at.copy(hullAtHeight(along, LID_HEIGHT))),
  );
  addSheet(builder, stations, 2, UNPAINTED, ({ at, grain }, u, v) => {
    const out = [1, SHADOW.core, 0][2 * v];
    at.set(out * SHADOW.halfWidth * Math.sin(u * TAU), SHADOW.y, out * SHADOW.halfLength * Math.cos(u * TAU));
    grain.y = Math.ceil(v);
  });
  const lid = new Mesh(toGeometry(builder), lakeMaterial({ vertex, fragment, transparent: true }));
  lid.name = 'lid';
  lid.renderOrder = RENDER_ORDER.surface - 1;
  return lid;
}
