import { Random } from '@/maths/random';
import { waterOf } from '@/waters';
import { createHerd } from './deer/herd';
import { stockWater } from './fish/stock';
import { aim } from './line/cast';
import { planeThrough } from './line/plane';
import { createNight } from './night/haunting';
import { createOuting } from './night/outing';
import { createBody, settle } from './space/body';
import type { Kit, World } from './world';

/** The start of an outing. Its clock and its fish's ids go on from the one `before`, since the views remember both. */
export function createWorld(tier: number, seed: number, kit: Kit, before?: World): World {
  const water = waterOf(tier);
  const start = water.wadingStart ?? water.mooring;
  const world: World = {
    water,
    random: new Random(seed),
    time: before?.time ?? 0,
    angler: createBody(start, {
      stance: water.wadingStart ? 'wading' : 'aboard',
      mantle: { side: { x: 0, z: 0 }, progress: 0, direction: 1 },
      climb: null,
      goal: null,
      pursuit: null,
      atDropOff: false,
    }),
    skiff: createBody(water.mooring, { anchored: false }),
    line: { state: 'stowed', time: 0 },
    lure: createBody(start, { depth: 0, wasDepth: 0 }),
    plane: planeThrough(start, water.lies[0], water),
    castHeading: start.heading,
    holdings: [...water.lies, null].map((lie) => ({ lie, fish: [] })),
    lie: null,
    shoal: [],
    stock: {
      lastId: before?.stock.lastId ?? 0,
      sinceArrival: 0,
      sinceTurnover: 0,
      sinceNovelty: 0,
      repeats: 0,
    },
    quarry: null,
    encounter: null,
    herd: water.deerBank ? createHerd(water.deerBank, seed) : null,
    lastLoss: null,
    outing: createOuting(),
    night: createNight(seed),
    buttonWasDown: false,
    wasSteering: false,
    events: [],
  };
  aim(world, kit);
  stockWater(world, kit);
  settle(world.lure);
  return world;
}
