import { LEVIATHAN_ID } from '@/catalogue/species';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import type { Rarity } from '@/catalogue/types';
import { isReturning } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { depthLabelOf, SANITY_CHANGE } from '@/game/night/outing';
import type { Hud } from '@/play/view/hud';
import type { Entry } from '@/play/stores/logbook';
import { formatLength } from '@/ui/format';

const RARITIES: Partial<Record<Rarity, string>> = { rare: 'Rare', elusive: 'Elusive' };

function deepensNight({ points, cursed }: Catch, hud: Hud): boolean {
  const before = { ...hud, score: hud.score - points, cursedCount: hud.cursedCount - Number(cursed) };
  return depthLabelOf(before, hud.tier) !== hud.depthLabel;
}

/** What sets a catch apart, and what it has changed. Its new marks stand after these, and are not said twice. */
export function honoursOf(fish: Catch, entry: Entry | null, collected: number, hud: Hud): string[] {
  const { species, first, trophy, clean, cursed, snatched } = fish;
  if (isReturning(fish)) return ['It pays only once, and goes back'];
  const beaten = entry?.beatenLengthCm;
  const marks = entry?.marks ?? [];
  return [
    first && `New species ${collected}/${SPECIES_TOTAL}`,
    species.legend ? 'Legend: fixed points' : RARITIES[species.rarity],
    trophy && !marks.includes('trophy') && 'Trophy',
    beaten && `Record: beats ${formatLength(beaten).join(' ')}`,
    clean && !marks.includes('clean') && 'Clean fight',
    snatched && 'Snatched from the shadow',
    cursed && `Costs ${-SANITY_CHANGE.cursedCatch} sanity`,
    species.id !== LEVIATHAN_ID && deepensNight(fish, hud) && `Night deepens: ${hud.depthLabel}`,
    entry?.tankFull && 'Tank full: recorded, not kept',
  ].filter((honour) => typeof honour === 'string');
}
