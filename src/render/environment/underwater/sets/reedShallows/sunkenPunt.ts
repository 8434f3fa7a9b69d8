import { addPunt, onPunt } from '@/render/environment/scenery/lies/punt';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { crusted } from '../../kit/forms';
import { addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addFry, GRASS, plantMilfoil, plantPondweed, sowGrass } from './growth';

/** The punt stands on its stern, furred with weed, in a clearing among tall plants. */
export function* dressSunkenPunt(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  yield addPunt(plot.wood, { colour: [0.62, 0.44, 0.24], figure: 1.1 }, 0, crusted(0.35));
  for (let left = 46; left > 0; left--) {
    const foot = onPunt(random.between(0.05, 0.92), random.pick([-1, 1]), random.pick([0, 1]));
    const toward = point(0, random.chance(0.7) ? -1 : 1, 0);
    addTuft(plot, foot, {
      colour: GRASS,
      blades: 14,
      height: toward.y < 0 ? 1.1 : 0.45,
      width: 0.028,
      toward,
    });
  }
  addBubbles(plot, { from: onPunt(0.25, 0, 0.3), count: 80, radius: 0.024 });
  for (let stand = 0; stand < 11; stand++) {
    const [bearing, out] = [stand * 0.571, random.between(6, 10)];
    const plant = stand % 3 ? plantPondweed : plantMilfoil;
    yield* plant(plot, [lie.x + out * Math.sin(bearing), lie.z + out * Math.cos(bearing), 1.2]);
  }
  yield* sowGrass(plot, lie, 11, 480);
  yield* strewCobbles(plot, plot.scatter(lie, 8, 620), 0.06, 0.4);
  addFry(plot, onPunt(0.55, 0, 1), [2, 2.8], 240);
}
