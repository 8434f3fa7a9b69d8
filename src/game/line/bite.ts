import { TIERS } from '@/catalogue/tiers';
import { lerp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import { lose } from '../fight/loss';
import { keennessOf } from '../rods/tackle';
import { bearing, distance } from '../space/body';
import type { Kit, World } from '../world';
import { floatLure, nearestWilling } from './cast';
import { setLine } from './state';
import type { LineIn } from './types';

const NO_BITE_SECONDS = 1.85;
/** A fish that cannot catch up with the lure gives up. */
const LONGEST_WAIT = 9;
const NIBBLE = { normal: { range: 1.15, seconds: 0.35 }, cursed: { range: 1.4, seconds: 0.22 } };
const STRIKE_SECONDS = { first: 1.5, last: 0.7 };

const current: Point = { x: 0, z: 0 };

/** How long a bite waits for the strike. */
export function biteSeconds({ encounter, water }: World, { rod }: Kit): number {
  const tier = encounter?.biteTier ?? water.tier;
  return lerp(STRIKE_SECONDS.first, STRIKE_SECONDS.last, (tier - 1) / (TIERS.length - 1)) * keennessOf(rod);
}

function drift(world: World): void {
  const { angler, lure, water } = world;
  water.currentAt(lure.x, lure.z, current);
  lure.x += current.x * STEP;
  lure.z += current.z * STEP;
  lure.heading = bearing(angler, lure);
  floatLure(world);
}

export function awaitBite(world: World, line: LineIn<'sinking'>): void {
  const { lure, events } = world;
  drift(world);
  const suitor = (line.suitor ??= nearestWilling(world));
  line.ignored = suitor ? 0 : line.ignored + STEP;
  if (line.ignored >= NO_BITE_SECONDS || line.time >= LONGEST_WAIT) return lose(world, 'noBite');
  if (!suitor) return;

  const { range, seconds } = NIBBLE[suitor.cursed ? 'cursed' : 'normal'];
  line.nibbled = distance(suitor, lure) <= range ? line.nibbled + STEP : 0;
  if (line.nibbled < seconds) return;
  setLine(world, { state: 'biting', time: 0, suitor });
  events.push({ kind: 'bite', x: lure.x, z: lure.z });
}
