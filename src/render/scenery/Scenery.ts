import { Group, type Vector3 } from 'three';
import { disposeTree } from '@/render/dispose';
import type { Quality } from '@/render/quality';
import type { Form, Obstacle, Water } from '@/waters/types';
import { Dock } from './dock/Dock';
import { dressReedBeds } from './dressing/reedBeds';
import { addBoulder } from './forms/boulder';
import { addIslet } from './forms/islet';
import { meshOf, sightLine, type Substance } from './materials';
import { Site } from './Site';

const FORMS: Partial<Record<Form, (site: Site, obstacle: Obstacle) => void>> = {
  boulder: addBoulder,
  islet: addIslet,
};

/** What grows or drifts in each tier, and stops nothing. */
const DRESSINGS: Partial<Record<number, (site: Site) => void>> = { 1: dressReedBeds };

/** Metres cleared round the line from the camera to the angler. */
const SIGHT_RADIUS = 2.2;

/** All that stands or floats in one water: its dock, its obstacles and its dressing. */
export class Scenery {
  readonly root = new Group();
  private readonly dock: Dock;

  constructor(water: Water, quality: Quality) {
    const site = new Site(water, quality);
    for (const obstacle of water.obstacles) (FORMS[obstacle.form] ?? addBoulder)(site, obstacle);
    DRESSINGS[water.tier]?.(site);
    this.dock = new Dock(water);
    this.root.add(this.dock.root);
    for (const [substance, builder] of Object.entries(site.builders)) {
      if (!builder.isEmpty) this.root.add(meshOf(substance as Substance, builder));
    }
  }

  /** Call it after the lake's own update, since a raft carries the lanterns' light with it. */
  update(time: number): void {
    this.dock.update(time);
  }

  /** From now on, anything tall that comes between the camera and this point dissolves. */
  keepInSight({ x, y, z }: Vector3): void {
    sightLine.set(x, y, z, SIGHT_RADIUS);
  }

  dispose(): void {
    sightLine.w = 0;
    disposeTree(this.root);
  }
}
