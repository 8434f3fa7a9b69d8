// Straight from their files, since three's index would add 20 kB to the worker.
import { Box3 } from 'three/src/math/Box3.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { Body } from '@/anatomy/Body';
import { finsOf } from '@/anatomy/finShape';
import { postureOf } from '@/anatomy/posture';
import type { Form, Pair } from '@/anatomy/types';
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
/** A cursed form has many small parts. It goes without a second mesh that would take more of its vertices than this. */
const TINY_SHARE = 0.36;
/** Enough to measure a fish by. */
const MEASURING = { density: 0.15, maxVertices: Infinity };

function addBody(draft: FishDraft, span: Pair): void {
  const { form } = draft.body;
  addTrunk(draft, span);
  if (span[0] === 0) {
    addMouth(draft);
    addGillCover(draft);
    addEyes(draft);
  }
  for (const [slot, fin] of finsOf(form)) if (slot !== 'finlet') addFin(draft, slot, fin);
  for (const part of form.attachments) addAttachment(draft, part);
}

function assemble(body: Body, density: number): FishDraft {
  const draft = fishDraft(body, density);
  const { twin } = body.form;
  addBody(draft, [0, 100]);
  if (twin) addBody({ ...draft, body: new Body(twin.form) }, twin.span);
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

function indicesOf({ body, builder }: FishDraft, first: number, haloed: boolean): Indices {
  const [solid, membrane, halo] = PASSES.map((pass) => builder.trianglesOf(pass));
  const moved = (corners: number[]): Indices[Pass] => Uint16Array.from(corners, (corner) => first + corner);
  // The shader lays a right-eyed flatfish down as a mirror image, which would turn it inside out.
  const outward = body.form.flatfish?.eyed === 'right' ? solid.toReversed() : solid;
  return { solid: moved(outward), membrane: moved(membrane), halo: moved(haloed ? halo : []) };
}

function measure({ body, builder }: FishDraft, count: number): Pick<FishMesh, 'centre' | 'extent' | 'shape'> {
  const { form } = body;
  if (form.sound) return buildMesh(form.sound, MEASURING);
  const bounds = boundsOf(builder, count, form);
  const [size, middle] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
  const centre = [middle.x, form.posture ? middle.y : body.ringAt(45).middle] as const;
  const extent = form.wings ? size.z : Math.max(size.x, form.posture ? size.y : 0);
  return { centre, extent, shape: shapeOf(body, bounds, centre, extent) };
}

export function buildMesh(form: Form, recipe: Omit<Recipe, 'skin'>): FishMesh {
  const { density, tinyDensity, maxVertices } = recipe;
  const body = new Body(form);
  let tiny = tinyDensity === undefined ? undefined : assemble(body, tinyDensity);
  if (form.sound && tiny && tiny.builder.count > TINY_SHARE * maxVertices) tiny = undefined;
  let draft = assemble(body, density);
  while (draft.builder.count + (tiny?.builder.count ?? 0) > maxVertices) {
    if (draft.density < COARSEST)
      throw new RangeError(`"${form.id}" has too many parts to fit in ${maxVertices} vertices`);
    draft = assemble(body, draft.density * COARSENING);
  }
  const { builder } = draft;
  const { count } = builder;
  const haloed = !(form.sound && recipe.dimsCurse);
  const indices = indicesOf(draft, 0, haloed);
  if (tiny) builder.append(tiny.builder);
  applyPosture(builder, form);

  return {
    ...measure(draft, count),
    vertices: packVertices(builder),
    indices,
    tinyIndices: tiny ? indicesOf(tiny, count, haloed) : indices,
  };
}
