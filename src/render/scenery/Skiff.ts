import { Group } from 'three';
import { Random } from '@/maths/random';
import { disposeTree } from '@/render/dispose';
import type { Quality } from '@/render/quality';
import { meshOf } from './materials';
import { Builder } from './shapes/Builder';
import { addFrame } from './skiff/frame';
import { addGear } from './skiff/gear';
import { createLid } from './skiff/lid';
import { addPlanking } from './skiff/planking';

const STATIONS = { high: 22, medium: 18, low: 12 } as const;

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
