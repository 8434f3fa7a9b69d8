import type { Rgb } from '@/render/environment/lake/looks/types';
import { addButtress, type Buttress } from '../../kit/buttresses';
import { addWhips } from '../../kit/corals';
import { shaded, UP } from '../../kit/forms';
import { LIVING } from '../../kit/livingLight';
import { isClearOfLies } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import { addLight } from '../../kit/specks';
import { addGlassSponge } from './glassSponges';

const COLONIES: Rgb[] = [LIVING.ice, LIVING.ice, LIVING.sea, LIVING.violet];
/** Nothing on a wall shines above this height in the world. */
const LAST_LIGHT = -8;
/** Metres from any lie past which a wall is only ever a silhouette. */
const BARE_BEYOND = 16;

/** A tower of the canyon, with colonies of light on its ledges. */
export function addWall(plot: Plot, { x, z, radius, top }: Buttress): void {
  const { random } = plot;
  const foothold = addButtress(plot, { x, z, radius, top });
  const [bed, highest] = [plot.bedY(x, z), Math.min(LAST_LIGHT, top ?? 0)];
  if (bed > highest || isClearOfLies(plot, { x, z }, BARE_BEYOND)) return;
  for (let left = Math.round(0.2 * radius * (highest - bed)); left > 0; left--) {
    const { at, out } = foothold(bed, highest);
    const [colour, along] = [random.pick(COLONIES), out.clone().cross(UP)];
    for (let polyp = plot.count(30); polyp > 0; polyp--) {
      const place = plot.jitter(0.2).add(at).addScaledVector(out, 0.4);
      place.addScaledVector(along, plot.jitter(1.3).x);
      addLight(plot, place, random.between(0.025, 0.06), shaded(colour, random.between(0.6, 2)), 0.7);
    }
    if (left % 3 === 0) addGlassSponge(plot, at, out.add(UP), random.between(0.7, 1.5));
    else if (left % 3 === 1) addWhips(plot, at, out, 0.9, [0.5, 0.25, 0.3]);
  }
}
