import { Group } from 'three';
import { Random } from '@/maths/random';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { hullPose, meshOf, NO_HULL } from './materials';
import { sceneryBuilder } from './shapes/sheets';
import { addFrame } from './skiff/frame';
import { addGear } from './skiff/gear';
import { createLapping } from './skiff/lapping';
import { createLid } from './skiff/lid';
import { addPlanking } from './skiff/planking';

const STATIONS = { high: 22, medium: 18, low: 12 } as const;

/** A clinker-built skiff. Its origin is where the angler stands, on the waterline, and its bow points along -z. */
export class Skiff {
  readonly root = new Group();
  /** What it does to the water, which shows only from above. */
  readonly onWater = new Group();

  constructor(quality: Quality) {
    const stations = STATIONS[quality.level];
    const builder = sceneryBuilder();
    const random = new Random(3);
    addPlanking(builder, random, stations);
    addFrame(builder, random, stations);
    addGear(builder);
    const hull = meshOf('hull', builder, quality);
    // Drawn first, so that the plants learn where the skiff is in the same frame.
    hull.renderOrder = -1;
    hull.onBeforeRender = () => hullPose.copy(hull.matrixWorld);
    this.root.add(hull, this.onWater.add(createLid(stations), createLapping(stations, quality)));
  }

  dispose(): void {
    hullPose.copy(NO_HULL);
    disposeTree(this.root);
  }
}
