// Straight from their files, since three's index would add 20 kB to the worker.
import { Box3 } from 'three/src/math/Box3.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { Body } from '@/anatomy/Body';
import { finsOf } from '@/anatomy/finShape';
import { postureOf } from '@/anatomy/posture';
import type { Form } from '@/anatomy/types';
import type { Recipe } from '../detail';
import { addAttachment } from './attachments';
import { addEyes } from './eyes';
import { addFin } from './fins';
import { MeshBuilder, vector } from './MeshBuilder';
import { addMouth } from './mouth';
import { addGillCover, addTrunk } from './trunk';
import { packVertices, type Pass, type Vertex } from './vertex';

export type Indices = Record<Pass, Uint16Array<ArrayBuffer>>;

export interface FishMesh {
  vertices: Int16Array<ArrayBuffer>;
  indices: Indices;
  /** The same as `indices` if the recipe has no second mesh. */
  tinyIndices: Indices;
  /** The middle of its bounds, and its total length or a ray's span, in body units. */
  centre: readonly [x: number, y: number];
  extent: number;
}

const SIDEWAYS = new Vector3(0, 0, 1);
const COARSENING = 0.88;
const COARSEST = 0.03;

function assemble(body: Body, density: number): MeshBuilder {
  const mesh = new MeshBuilder(body, density);
  addTrunk(mesh);
  addMouth(mesh);
  addGillCover(mesh);
  addEyes(mesh);
  for (const [slot, fin] of finsOf(body.form)) if (slot !== 'finlet') addFin(mesh, slot, fin);
  for (const part of body.form.attachments) addAttachment(mesh, part);
  return mesh;
}

function posed(vertices: Vertex[], form: Form): Vertex[] {
  if (!form.posture) return vertices;
  const { heading, curl } = postureOf(form.posture);
  return vertices.map(({ position, normal, stroke, ...rest }) => {
    const [turnedNormal, turnedStroke] = [normal, stroke].map(
      (direction) => direction && vector(direction).applyAxisAngle(SIDEWAYS, heading(position.x)),
    );
    return { ...rest, position: curl(position), normal: turnedNormal, stroke: turnedStroke };
  });
}

function indicesOf({ body, indices: { solid, membrane, halo } }: MeshBuilder, first: number): Indices {
  const moved = (corners: number[]): Indices[Pass] => Uint16Array.from(corners, (corner) => first + corner);
  // The shader lays a right-eyed flatfish down as a mirror image, which would turn it inside out.
  const outward = body.form.flatfish?.eyed === 'right' ? solid.toReversed() : solid;
  return { solid: moved(outward), membrane: moved(membrane), halo: moved(halo) };
}

export function buildMesh(form: Form, { density, tinyDensity, maxVertices }: Recipe): FishMesh {
  const body = new Body(form);
  const tiny = tinyDensity === undefined ? undefined : assemble(body, tinyDensity);
  const tinyVertices = posed(tiny?.vertices ?? [], form);
  let mesh = assemble(body, density);
  while (mesh.vertices.length + tinyVertices.length > maxVertices) {
    if (mesh.density < COARSEST)
      throw new RangeError(`"${form.id}" has too many parts to fit in ${maxVertices} vertices`);
    mesh = assemble(body, mesh.density * COARSENING);
  }
  const vertices = posed(mesh.vertices, form);

  // A ray is measured across its disc, and turns about the middle of that, however long its whip.
  const measured = form.wings ? vertices.filter(({ position }) => position.x <= 100) : vertices;
  const bounds = new Box3().setFromPoints(measured.map(({ position }) => vector(position)));
  const [size, middle] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
  const indices = indicesOf(mesh, 0);
  return {
    vertices: packVertices([...vertices, ...tinyVertices]),
    indices,
    tinyIndices: tiny ? indicesOf(tiny, vertices.length) : indices,
    centre: [middle.x, form.posture ? middle.y : body.ringAt(45).middle],
    extent: form.wings ? size.z : Math.max(size.x, form.posture ? size.y : 0),
  };
}
