import type { Appetite, Habit } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { SwimGroup } from './loops';
import type { Loop } from './Route';
import type { Measured } from './sizes';

export interface FlockMember extends Measured {
  species: string;
  habit: Habit;
  appetite: Appetite;
}

/** A place in a shoal: radians behind the leader, then up and toward the glass, and the share of the loop's size. */
export interface Station {
  lag: number;
  y: number;
  z: number;
  out: number;
}

export interface Shoal extends SwimGroup {
  /** Indices of its fish. A fish that swims alone is a shoal of one. */
  members: number[];
  /** It is made up of several species. */
  isMixed: boolean;
}

const LARGEST_SHOAL = 120;
/** Among more fish than `crowd`, small ones with fewer than `kin` of their kind shoal with other species. */
const MIXING = { crowd: 30, longest: 1.5, kin: 4 };
/** A shoal's radius, in lengths and at most, and how far its members stray each way, in radii. */
const SHOAL = { packing: 0.46, widest: 3.2, lag: 2, height: 0.5, depth: 0.6 };
/** The lengths between which a fish goes from small to large. In a press of fish they shrink, to keep the foreground clear. */
const SIZE = { small: 1.3, large: 3.8, pressed: 0.62, press: [50, 110] } as const;
/** The two greatest shoals wheel, one on each side, but only if they have this many small fish. */
const WHEEL = { sides: [-1, 1], members: 16, longest: 1.5, packing: 0.85, narrowest: 1.7, height: 0.75 };

/** Who swims with whom, in the order of their first members. */
export function shoalsOf(fish: readonly FlockMember[], lengths: readonly number[], spread: number): Shoal[] {
  const counts = new Map<string, number>();
  for (const { species } of fish) counts.set(species, (counts.get(species) ?? 0) + 1);
  const groups: number[][] = [];
  const forming = new Map<string, number[]>();
  fish.forEach(({ species, habit }, index) => {
    const isLonely = (counts.get(species) ?? 0) < MIXING.kin && lengths[index] < MIXING.longest;
    const kind = habit === 'shoal' && isLonely && fish.length > MIXING.crowd ? 'small fry' : species;
    const shoal = forming.get(kind);
    if (shoal && shoal.length < LARGEST_SHOAL) return void shoal.push(index);
    groups.push([index]);
    if (habit === 'shoal') forming.set(kind, groups[groups.length - 1]);
  });
  const lengthOf = (members: number[]): number => Math.max(...members.map((member) => lengths[member]));
  const wheeling = groups
    .filter((members) => members.length >= WHEEL.members && lengthOf(members) < WHEEL.longest)
    .sort((one, other) => other.length * lengthOf(other) - one.length * lengthOf(one));
  const isSpare = (members: number[]): boolean => members.every((member) => fish[member].isSpare);
  const billed = groups.filter((members) => !isSpare(members));
  const press = smoothstep(...SIZE.press, fish.length);
  const unit = Math.sqrt(spread) * lerp(1, SIZE.pressed, press);
  return groups.map((members) => {
    const [length, wheels] = [lengthOf(members), WHEEL.sides[wheeling.indexOf(members)]];
    const radius = (wheels ? WHEEL : SHOAL).packing * length * Math.cbrt(members.length - 1);
    return {
      members,
      length,
      wheels,
      bulk: smoothstep(SIZE.small, SIZE.large, length / unit),
      habit: fish[members[0]].habit,
      radius: clamp(radius, wheels ? WHEEL.narrowest : 0, SHOAL.widest),
      isMixed: members.some((member) => fish[member].species !== fish[members[0]].species),
      isSpare: isSpare(members),
      billing: isSpare(members) ? undefined : billed.indexOf(members),
      press,
    };
  });
}

export function stationIn(
  { members, radius, wheels }: Shoal,
  place: number,
  loop: Loop,
  random: Random,
): Station {
  const height = members.length > 1 ? (2 * place) / (members.length - 1) - 1 : 0;
  const y = (wheels ? WHEEL : SHOAL).height * radius * height;
  if (wheels) {
    const out = Math.sqrt(1 - 0.6 * height * height) * random.between(0.75, 1.15);
    return { lag: random.between(-Math.PI, Math.PI), y, z: 0, out };
  }
  const lag = (random.between(-SHOAL.lag, SHOAL.lag) * radius) / loop.radiusX;
  return { lag, y, z: random.between(-SHOAL.depth, SHOAL.depth) * radius, out: 1 };
}
