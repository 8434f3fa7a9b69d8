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

export interface FishMesh {
  vertices: Int16Array<ArrayBuffer>;
  indices: Record<Pass, Uint16Array<ArrayBuffer>>;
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

export function buildMesh(form: Form, { density, maxVertices }: Recipe): FishMesh {
  const body = new Body(form);
  let mesh = assemble(body, density);
  while (mesh.vertices.length > maxVertices) {
    if (mesh.density < COARSEST)
      throw new RangeError(`"${form.id}" has too many parts to fit in ${maxVertices} vertices`);
    mesh = assemble(body, mesh.density * COARSENING);
  }
  const vertices = posed(mesh.vertices, form);

  // A ray is measured across its disc, and turns about the middle of that, however long its whip.
  const measured = form.wings ? vertices.filter(({ position }) => position.x <= 100) : vertices;
  const bounds = new Box3().setFromPoints(measured.map(({ position }) => vector(position)));
  const [size, middle] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
  const { solid, membrane, halo } = mesh.indices;
  return {
    vertices: packVertices(vertices),
    indices: {
      solid: Uint16Array.from(solid),
      membrane: Uint16Array.from(membrane),
      halo: Uint16Array.from(halo),
    },
    centre: [middle.x, form.posture ? middle.y : body.ringAt(45).middle],
    extent: form.wings ? size.z : Math.max(size.x, form.posture ? size.y : 0),
  };
}
