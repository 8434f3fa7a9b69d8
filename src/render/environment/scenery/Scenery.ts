import { type Camera, Group, type Vector3 } from 'three';
import type { WaterId } from '@/catalogue/tiers';
import { disposeTree } from '@/render/core/dispose';
import { LAYER } from '@/render/environment/lake/lakeMaterial';
import { PatchCuller } from '@/render/core/PatchCuller';
import type { Quality } from '@/render/core/quality';
import { viewOf } from '@/render/core/viewOf';
import type { Form, Obstacle, Water } from '@/waters/types';
import { Dock } from './dock/Dock';
import { addWaterline } from './dressing/waterline';
import { addAltarCrown } from './forms/altarCrown';
import { addArchPier } from './forms/arch';
import { addBoulder } from './forms/boulder';
import { addBuoy } from './forms/buoy';
import { addColumn } from './forms/column';
import { addCoralRock } from './forms/coralRock';
import { addDeadTree } from './forms/deadTree';
import { addIslet } from './forms/islet';
import { addMonolith } from './forms/monolith';
import { addSpire } from './forms/spire';
import { addStack } from './forms/stack';
import { addAbyssLies } from './lies/abyss';
import { addNarrowsLies } from './lies/brackishNarrows';
import { addForestLies } from './lies/drownedForest';
import { addOpenBlueLies } from './lies/openBlue';
import { addReefLies } from './lies/reefWall';
import { addTwilightLies } from './lies/twilight';
import { dressReedShallows } from './lies/reedShallows';
import { dressRiverMouth } from './lies/riverMouth';
import { meshOf, sightLine, type Substance } from './materials';
import { Site } from './Site';

const FORMS: Record<Form, (site: Site, obstacle: Obstacle) => void> = {
  boulder: addBoulder,
  islet: addIslet,
  deadTree: addDeadTree,
  stack: addStack,
  archPier: addArchPier,
  column: addColumn,
  coralRock: addCoralRock,
  buoy: addBuoy,
  spire: addSpire,
  monolith: addMonolith,
  altar: addAltarCrown,
};

/** What grows, drifts or hangs overhead, and stops nothing. */
const DRESSINGS: Record<WaterId, (site: Site) => void> = {
  reedShallows: dressReedShallows,
  riverMouth: dressRiverMouth,
  drownedForest: addForestLies,
  brackishNarrows: addNarrowsLies,
  reefWall: addReefLies,
  openBlue: addOpenBlueLies,
  twilight: addTwilightLies,
  abyss: addAbyssLies,
};

/** The radius cleared round the line from the camera to the angler, as a share of its length. */
const SIGHT_RADIUS = 0.28;

/** All that stands or floats in one water: its dock, its obstacles and its dressing. */
export class Scenery {
  readonly root = new Group();
  private readonly dock: Dock;
  private readonly cullers: PatchCuller[] = [];

  constructor(water: Water, quality: Quality) {
    const site = new Site(water, quality);
    for (const obstacle of water.obstacles) FORMS[obstacle.form](site, obstacle);
    DRESSINGS[water.id](site);
    addWaterline(site);
    this.dock = new Dock(water, quality);
    this.root.add(this.dock.root);
    for (const [substance, builder] of Object.entries(site.builders)) {
      if (builder.count === 0) continue;
      const mesh = meshOf(substance as Substance, builder, quality);
      this.root.add(mesh);
      // Foam and halos are few, and their shaders move them far.
      if (mesh.layers.isEnabled(LAYER.mirrored)) this.cullers.push(new PatchCuller(mesh.geometry));
    }
    // The abyss is so still that, without the mirror, its monoliths can simply be drawn again upside down.
    const { glass } = site.builders;
    if (!quality.mirror && glass.count > 0) this.root.add(meshOf('invertedGlass', glass, quality));
  }

  /** Call it after the lake's own update, since a raft carries the lanterns' light with it. */
  update(time: number): void {
    this.dock.update(time);
  }

  /** Until the next call, only what this camera can see is drawn. */
  cullFor(camera: Camera): void {
    const view = viewOf(camera);
    for (const culler of this.cullers) culler.showWithin(view);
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
