import { findSpecies, weightKgAt } from '@/catalogue/species';
import type { Progress } from './schema';

/** How many times shorter or longer than its species' range a fish may be. It allows for later changes to the ranges. */
const LENGTH_LEEWAY = 3;
/** How many times lighter or heavier than a fish of those lengths. */
const WEIGHT_LEEWAY = 2;

function faultIn(id: string, place: string, lengthCm?: number, weightKg?: number): string | undefined {
  const species = findSpecies(id);
  if (!species) return;
  const [shortest, longest] = [species.minLengthCm / LENGTH_LEEWAY, species.maxLengthCm * LENGTH_LEEWAY];
  const [lightest, heaviest] = [
    weightKgAt(species, shortest) / WEIGHT_LEEWAY,
    weightKgAt(species, longest) * WEIGHT_LEEWAY,
  ];
  const words = (size: number, unit: string): string => `no ${species.name} is ${size} ${unit} (${place})`;
  if (lengthCm !== undefined && (lengthCm < shortest || lengthCm > longest))
    return words(lengthCm, 'cm long');
  if (weightKg !== undefined && (weightKg < lightest || weightKg > heaviest))
    return words(weightKg, 'kg in weight');
}

/** Names the first fish or record of a size that its species could not be. */
export const absurdSizeIn = ({ tank, species }: Progress): string | undefined =>
  [
    ...tank.map((fish, index) =>
      faultIn(fish.species, `fish ${index + 1} in the tank`, fish.lengthCm, fish.weightKg),
    ),
    ...Object.entries(species).map(([id, record]) =>
      faultIn(id, 'its record', record.bestLengthCm, record.bestWeightKg),
    ),
  ].find(Boolean);
