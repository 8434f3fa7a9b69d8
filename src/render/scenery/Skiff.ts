import { Group, Mesh, MeshBasicMaterial } from 'three';
import { Random } from '@/maths/random';
import { disposeTree } from '@/render/dispose';
import { RENDER_ORDER } from '@/render/lake/lakeMaterial';
import type { Quality } from '@/render/quality';
import { meshOf } from './materials';
import { Builder } from './shapes/Builder';
import { addFrame } from './skiff/frame';
import { addGear } from './skiff/gear';
import { hullAtHeight, onSide } from './skiff/lines';
import { addPlanking } from './skiff/planking';

const STATIONS = { high: 22, medium: 18, low: 12 } as const;
/** Higher than any wave stands against her side. */
const LID_HEIGHT = 0.26;

/** Writes only depth, after all that is solid and before the water, which is then not drawn inside the hull. */
function createLid(stations: number): Mesh {
  const builder = new Builder();
  builder.sheet(1, stations, { colour: [0, 0, 0] }, ({ at }, u, along) => {
    onSide(2 * u - 1, at.copy(hullAtHeight(along, LID_HEIGHT)));
  });
  const lid = new Mesh(builder.toGeometry(), new MeshBasicMaterial({ colorWrite: false, transparent: true }));
  lid.name = 'lid';
  lid.renderOrder = RENDER_ORDER.submerged - 1;
  return lid;
}

/** A clinker-built skiff. Its origin is where she stands, on the waterline, and its bow points along -z. */
export class Skiff {
  readonly root = new Group();

  constructor({ level }: Quality) {
    const builder = new Builder();
    const random = new Random(3);
    addPlanking(builder, random, STATIONS[level]);
    addFrame(builder, random, STATIONS[level]);
    addGear(builder);
    this.root.add(meshOf('hull', builder), createLid(STATIONS[level]));
  }

  dispose(): void {
    disposeTree(this.root);
  }
}
