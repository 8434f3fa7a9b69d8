import type { Point } from '@/waters/types';
import type { Work } from '../sets/types';
import { layBed } from './bed';
import { addDock, FOOTINGS } from './footings';
import type { Plot } from './Plot';

/** Fills a plot with the bed, all that stands on it from above, and its water's own set. */
export function* buildSet(plot: Plot): Generator<void> {
  const { water, set } = plot;
  function* seededAt({ x, z }: Point, work: () => Work): Generator<void> {
    plot.random = plot.randomAt(x, z);
    yield* work() ?? [];
    yield;
  }
  yield* layBed(plot);
  for (const obstacle of water.obstacles)
    yield* seededAt(obstacle, () => (set.forms?.[obstacle.form] ?? FOOTINGS[obstacle.form])(plot, obstacle));
  yield* seededAt(water.mooring, () => (set.dock ?? addDock)(plot));
  for (const lie of water.lies) yield* seededAt(lie, () => set.lies[lie.id]?.(plot, lie));
  yield* seededAt({ x: 0, z: 0 }, () => set.atLarge?.(plot));
}
