import { Random } from '@/maths/random';
import { addJellies } from '../dressing/jellies';
import { scatter } from '../dressing/scatter';
import { halo } from '../shapes/halo';
import { point } from '../shapes/sweep';
import type { Site } from '../Site';
import { addSheen, lieOf } from './sheens';

const SPARK = [0.1, 0.55, 1] as const;

export function addTwilightLies(site: Site): void {
  const random = new Random(73);
  const [canyon, caves, ridge, seep] = ['canyon', 'lava-caves', 'sponge-ridge', 'cold-seep'].map((id) =>
    lieOf(site, id),
  );
  addJellies(site, lieOf(site, 'jelly-bloom'));

  for (const east of [-4, 0, 4])
    addSheen(site, { x: canyon.x + east, z: canyon.z, radius: 4.5, colour: SPARK, froth: 0, shade: 0.55 });
  for (const spot of scatter(random, [canyon.x, canyon.z, 4.5], site.count(150)))
    addSheen(site, { ...spot, radius: random.between(0.06, 0.15), colour: SPARK, froth: 1.3 });

  for (const east of [-4, 0, 3.5]) {
    const [x, z] = [caves.x + east, caves.z - 3.2];
    addSheen(site, { x, z, radius: 3.4, colour: [0.2, 8, 6], froth: 0.55 });
    halo(site.builders.halos, { colour: [0.05, 0.9, 0.7], glow: 0.7 }, point(x, 0.3, z), 2.6);
  }

  for (let step = -3; step <= 3; step++)
    addSheen(site, {
      x: ridge.x + 2 * step,
      z: ridge.z + Math.sin(step),
      radius: 2.4,
      colour: [1.6, 2.4, 3.4],
      froth: 0.55,
    });

  for (const spot of scatter(random, [seep.x, seep.z, 5], 14))
    addSheen(site, { ...spot, radius: random.between(1.05, 1.7), colour: [0.3, 0.55, 0.65], froth: 1 });
}
