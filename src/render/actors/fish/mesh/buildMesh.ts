// Straight from their files, since three's index would add 20 kB to the worker.
import { Box3 } from 'three/src/math/Box3.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { Body } from '@/anatomy/Body';
import { finsOf } from '@/anatomy/finShape';
import { postureOf } from '@/anatomy/posture';
import type { Form } from '@/anatomy/types';
import type { Recipe } from '../detail';
import type { FishShape } from '../types';
import { addAttachment } from './attachments';
import { addEyes } from './eyes';
import { addFin } from './fins';
import { addHeadGape } from './gape';
import { fishDraft, type FishDraft, vector } from './patches';
import { addMouth } from './mouth';
import { shapeOf } from './shape';
import { addGillCover, addTrunk } from './trunk';
import { type FishBuilder, packVertices, type Pass, PASSES } from './vertex';

export type Indices = Record<Pass, Uint16Array<ArrayBuffer>>;

export interface FishMesh {
  vertices: Int16Array<ArrayBuffer>;
  indices: Indices;
  /** The same as `indices` if the recipe has no second draft. */
  tinyIndices: Indices;
  /** The middle of its bounds, and its total length or a ray's span, in body units. */
  centre: readonly [x: number, y: number];
  extent: number;
  shape: FishShape;
}

const SIDEWAYS = new Vector3(0, 0, 1);
const COARSENING = 0.88;
const COARSEST = 0.03;

function assemble(body: Body, density: number): FishDraft {
  const draft = fishDraft(body, density);
  addTrunk(draft);
  addMouth(draft);
  addGillCover(draft);
  addEyes(draft);
  for (const [slot, fin] of finsOf(body.form)) if (slot !== 'finlet') addFin(draft, slot, fin);
  for (const part of body.form.attachments) addAttachment(draft, part);
  addHeadGape(draft);
  return draft;
}

/** Curls a fish that does not lie straight. */
function applyPosture(builder: FishBuilder, form: Form): void {
  if (!form.posture) return;
  const { heading, curl } = postureOf(form.posture);
  const [position, direction] = [new Vector3(), new Vector3()];
  for (let index = 0; index < builder.count; index++) {
    builder.get('position', index, position);
    for (const name of ['normal', 'stroke'] as const)
      builder.set(
        name,
        index,
        builder.get(name, index, direction).applyAxisAngle(SIDEWAYS, heading(position.x)),
      );
    builder.get('gape', index, direction).setZ(0).applyAxisAngle(SIDEWAYS, heading(position.x));
    builder.set('gape', index, [direction.x, direction.y]);
    builder.set('position', index, vector(curl(position)));
  }
}

/** A ray is measured across its disc, and turns about the middle of that, however long its whip. */
function boundsOf(builder: FishBuilder, count: number, form: Form): Box3 {
  const [bounds, position] = [new Box3(), new Vector3()];
  for (let index = 0; index < count; index++) {
    builder.get('position', index, position);
    if (!form.wings || position.x <= 100) bounds.expandByPoint(position);
  }
  return bounds;
}

function indicesOf({ body, builder }: FishDraft, first: number): Indices {
  const [solid, membrane, halo] = PASSES.map((pass) => builder.trianglesOf(pass));
  const moved = (corners: number[]): Indices[Pass] => Uint16Array.from(corners, (corner) => first + corner);
  // The shader lays a right-eyed flatfish down as a mirror image, which would turn it inside out.
  const outward = body.form.flatfish?.eyed === 'right' ? solid.toReversed() : solid;
  return { solid: moved(outward), membrane: moved(membrane), halo: moved(halo) };
}

export function buildMesh(form: Form, { density, tinyDensity, maxVertices }: Recipe): FishMesh {
  const body = new Body(form);
  const tiny = tinyDensity === undefined ? undefined : assemble(body, tinyDensity);
  let draft = assemble(body, density);
  while (draft.builder.count + (tiny?.builder.count ?? 0) > maxVertices) {
    if (draft.density < COARSEST)
      throw new RangeError(`"${form.id}" has too many parts to fit in ${maxVertices} vertices`);
    draft = assemble(body, draft.density * COARSENING);
  }
  const { builder } = draft;
  const { count } = builder;
  const indices = indicesOf(draft, 0);
  if (tiny) builder.append(tiny.builder);
  applyPosture(builder, form);

  const bounds = boundsOf(builder, count, form);
  const [size, middle] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
  const centre = [middle.x, form.posture ? middle.y : body.ringAt(45).middle] as const;
  const extent = form.wings ? size.z : Math.max(size.x, form.posture ? size.y : 0);
  return {
    vertices: packVertices(builder),
    indices,
    tinyIndices: tiny ? indicesOf(tiny, count) : indices,
    centre,
    extent,
    shape: shapeOf(body, bounds, centre, extent),
  };
}
