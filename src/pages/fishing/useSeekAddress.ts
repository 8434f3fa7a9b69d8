import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { findSpecies, isUnique } from '@/catalogue/species';
import { tierOf } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import { deepestOpenTier, openerOf } from '@/game/rods/tackle';
import { setOutAfter } from '@/play/seek';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import type { Progress } from '@/save/schema';
import { unknownWords, useReportAddress } from '@/ui/addresses';
import { inPlace } from '@/ui/back';

function obstacleTo(species: Species, { rods }: Progress): string | null {
  if (isUnique(species)) return 'The address asks for a fish that has no lie. Only the Bell brings it.';
  if (species.tier <= deepestOpenTier(rods)) return null;
  const { rod, level } = openerOf(rods, species.tier);
  return `The address asks for a fish of ${tierOf(species.tier).name}, which opens with ${rod.name} level ${level}.`;
}

/** Obeys `?seek=`, which a field guide links to, and takes it out of the address so that a reload does not go again. */
export function useSeekAddress(): void {
  const { session } = useGame();
  const [address, setAddress] = useSearchParams();
  const id = address.get('seek');
  const species = findSpecies(id ?? '');
  const obstacle = useProgress(({ progress }) => (species ? obstacleTo(species, progress) : null));
  // A fish that is on, or in her hands, comes first.
  const isBusy = useHud(({ phase }) => phase === 'bite' || phase === 'fighting' || phase === 'landed');
  useReportAddress(unknownWords('species', id, species !== undefined), obstacle);

  useEffect(() => {
    if (!species || obstacle || isBusy) return;
    const rest = new URLSearchParams(address);
    rest.delete('seek');
    setAddress(rest, inPlace());
    setOutAfter(session, species);
  }, [species, obstacle, isBusy, session, address, setAddress]);
}
