import { GOLDEN_ANGLE } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { SODDEN_WOOD } from '../../kit/footings';
import { addLimb, addStone, shaded } from '../../kit/forms';
import { addLily, addReed, addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addBubbles } from '../../kit/specks';

const PEBBLES: Rgb[] = [
  [0.3, 0.28, 0.24],
  [0.34, 0.25, 0.17],
  [0.2, 0.22, 0.22],
];
const WEED: Rgb = [0.07, 0.17, 0.035];
/** Each stand's x, z, radius and stems. They ring the lie, so that one is in the picture at any heading. */
const REEDS = [
  [-6, -3.5, 1.6, 130],
  [-6.5, -8, 1.4, 90],
  [-3.6, -12, 1.2, 70],
  [2.8, -12.5, 1.3, 70],
  [7, -6.5, 1.6, 120],
  [3.2, -2.2, 0.8, 45],
];
/** Each plant's x, z and pads. */
const LILIES = [
  [-4.4, -5.6, 14],
  [-4.8, -9.6, 12],
  [2.9, -9.8, 10],
];

/** A sandy bank that falls from the shelf, with weed at its foot and reeds on either hand. */
export function* dressDropOff(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const at of plot.scatter(lie, 9, 1500, (spot) => plot.bedNormal(spot).y ** 4)) {
    const radius = 0.025 + 0.05 * random.next() ** 2 + 0.25 * random.next() ** 30;
    const colour = shaded(random.pick(PEBBLES), random.between(0.6, 1.3));
    yield addStone(plot, { colour, figure: 1.8 }, { at, radius, crust: 0.4 });
  }
  for (const [x, z, radius, stems] of REEDS)
    for (const foot of plot.scatter({ x, z }, radius, stems)) yield addReed(plot, foot);
  for (const foot of plot.scatter(
    lie,
    10,
    420,
    ({ x, y, z }) => y < -1.5 && noise(x * 0.5, 2, z * 0.5) > 0.1,
  ))
    yield addTuft(plot, foot, {
      colour: WEED,
      blades: 16,
      height: 0.5 + 2 * random.next() ** 3,
      width: 0.022,
    });
  for (const [x, z, pads] of LILIES) {
    for (let pad = 0; pad < pads; pad++) {
      const at = point(0, 0, 0).setFromCylindricalCoords(0.34 * Math.sqrt(pad), pad * GOLDEN_ANGLE, 0);
      addLily(plot, at.add(point(x, 0, z)), plot.onBed(x, z), random.between(0.14, 0.27));
    }
  }
  addLimb(plot, SODDEN_WOOD, {
    from: plot.onBed(-2.8, -9),
    toward: point(1, 0.3, -0.4),
    length: 3.2,
    radius: 0.13,
    forks: 1,
  });
  addBubbles(plot, { from: plot.onBed(-1.8, -8.6), count: 60 });
  addSchool(plot, {
    centre: point(0, -2.2, -9),
    radii: [4, 3],
    count: 220,
    length: 0.12,
    depth: 1.3,
    strung: 0.3,
  });
  addSchool(plot, {
    centre: point(-1, -4.4, -10),
    radii: [3, 3.6],
    count: 110,
    length: 0.16,
    depth: 1.5,
    speed: -0.3,
  });
}
