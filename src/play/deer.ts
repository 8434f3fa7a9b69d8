import { STEP } from '@/game/clock';
import { createHerd, stepHerd, type Herd } from '@/game/deer/herd';
import type { World } from '@/game/world';
import { visit } from './visit';

/** A herd that no view has drawn for longer than this many steps takes up where it was. */
const LONGEST_CATCH_UP = 60;

const herds = new WeakMap<World, { herd: Herd; time: number }>();

/** The deer of this water, if it has any, brought up to the world's time. The scene and the chart draw the same ones. */
export function herdIn(world: World): Herd | undefined {
  const bank = world.water.deerBank;
  if (!bank) return undefined;
  const live = herds.get(world) ?? { herd: createHerd(bank, visit.seed), time: world.time };
  herds.set(world, live);
  const steps = Math.min(Math.round((world.time - live.time) / STEP), LONGEST_CATCH_UP);
  for (let step = 0; step < steps; step++) stepHerd(live.herd, world.angler);
  live.time = world.time;
  return live.herd;
}
