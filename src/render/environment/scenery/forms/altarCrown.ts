import { Matrix4, Vector3 } from 'three';
import type { WaterId } from '@/catalogue/tiers';
import { faceFrame, TOP } from '@/render/environment/altar/face';
import type { Obstacle } from '@/waters/types';
import { createCorals } from '../dressing/corals';
import { CORAL_TINTS } from '../dressing/reef';
import { addCopy, type Placing } from '../shapes/sheets';
import { Site } from '../Site';
import { addColumn } from './column';
import { addDeadTree } from './deadTree';
import { addSpire } from './spire';

type Form = (site: Site, obstacle: Obstacle) => void;
/** In the face's frame: x and z, and then its radius and height before it is scaled. */
type Standing = readonly [x: number, z: number, radius: number, height: number];

const TREE = { scale: 0.55, standing: [[1.05, 3.95, 1.2, 12]] } as const;
const COLUMNS = {
  scale: 0.62,
  standing: [
    [1.3, 3.75, 0.8, 8.2],
    [-1.3, 3.75, 0.8, 6.4],
  ],
} as const;
const SPIRES = {
  scale: 1,
  standing: [
    [1.25, 3.8, 0.7, 7.2],
    [-1.3, 3.7, 0.65, 5.4],
  ],
} as const;
/** Which coral, its x, its height above the top, its z, and its scale. */
const CORALS = [
  [2, 1.7, 1.2, 3.6, 1.5],
  [2, -1.8, 0.5, 3.4, 1.4],
  [2, 1.4, 0, 2.5, 0.9],
  [2, -1.4, 0, 2.6, 0.8],
  [1, -1.05, -0.15, 2.15, 0.6],
  [0, 1.05, -0.05, 2.1, 0.45],
];

function addCopies(site: Site, model: Site, placing: Placing): void {
  for (const substance of ['stone', 'timber', 'leaves'] as const)
    addCopy(site.builders[substance], model.builders[substance], placing);
}

/** Forms are made to stand in the water, so each is built there and then lifted. */
const raised =
  (form: Form, { scale, standing }: { scale: number; standing: readonly Standing[] }): Form =>
  (site, altar) => {
    for (const [x, z, radius, height] of standing) {
      const model = new Site({ ...site.water, depthAt: () => 0 }, site.quality);
      form(model, { ...altar, x: x / scale, z: z / scale, radius, height });
      addCopies(site, model, { x: 0, y: TOP, z: 0, scale });
    }
  };

const addCorals: Form = (site, altar) => {
  const corals = createCorals(site.randomAt(altar.x, altar.z));
  CORALS.forEach(([kind, x, rise, z, scale], index) => {
    const tint = CORAL_TINTS[index % CORAL_TINTS.length];
    addCopy(site.builders.leaves, corals[kind], { x, y: TOP + rise, z, scale, tint });
  });
};

/** The Open Blue has an altar, but the wind has left the rock bare. */
const CROWNS: Record<WaterId, Form | null> = {
  reedShallows: null,
  riverMouth: null,
  drownedForest: raised(addDeadTree, TREE),
  brackishNarrows: raised(addColumn, COLUMNS),
  reefWall: addCorals,
  openBlue: null,
  twilight: raised(addSpire, SPIRES),
  abyss: null,
};

/** What each water has put on top of its altar's stack. The stack itself answers to the game: see environment/altar. */
export function addAltarCrown(site: Site, obstacle: Obstacle): void {
  const { altar, id } = site.water;
  if (!altar) return;
  const crown = new Site(site.water, site.quality);
  CROWNS[id]?.(crown, obstacle);
  const { x, z } = new Vector3().setFromMatrixPosition(faceFrame(altar, new Matrix4()));
  addCopies(site, crown, { x, z, turn: -altar.face });
}
