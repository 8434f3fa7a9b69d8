import type { Tier } from '@/catalogue/tiers';
import type { Catch } from '@/game/fight/types';
import { formatLength, formatWeight } from '@/ui/format';

/** The words that are set on a saved picture. */
export interface Caption {
  water: string;
  name: string;
  size: string;
  cursed: boolean;
}

export const captionOf = ({ species, lengthCm, weightKg, cursed }: Catch, water: Tier): Caption => ({
  water: cursed ? `${water.name} · Cursed` : water.name,
  name: species.name,
  size: `${formatLength(lengthCm).join(' ')} · ${formatWeight(weightKg).join(' ')}`,
  cursed,
});
