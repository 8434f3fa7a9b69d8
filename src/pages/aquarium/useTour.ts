import { useMemo, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { findSpecies } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import type { Gallery, Resident } from '@/play/stores/gallery';
import { useProgress } from '@/save/progress';
import { unknownWords, useReportAddress } from '@/ui/addresses';
import { inPlace } from '@/ui/back';
import { homeGallery, livesIn, residentsOf } from './residents';

export interface Tour {
  gallery: Gallery;
  /** Every kept fish, and those of this gallery. */
  everyone: readonly Resident[];
  residents: readonly Resident[];
  /** The species being looked at, caught or not, and the kept fish that stands for it. */
  species: Species | null;
  chosen: Resident | null;
  visit: (gallery: Gallery) => void;
  /** Without a key, the best of the species. */
  inspect: (species: Species | null, key?: string) => void;
}

const parseGallery = (text: string | null): Gallery | undefined =>
  text === 'all' ? text : TIERS.find(({ number }) => String(number) === text)?.number;

/** Where she stands in the aquarium. The address holds the gallery and the species, so either can be linked to. */
export function useTour(): Tour {
  const [address, setAddress] = useSearchParams();
  const [key, setKey] = useState<string>();
  const tank = useProgress(({ progress }) => progress.tank);
  const everyone = useMemo(() => residentsOf(tank), [tank]);

  const species = findSpecies(address.get('species') ?? '') ?? null;
  const named = parseGallery(address.get('tier'));
  useReportAddress(
    unknownWords('species', address.get('species'), species !== null),
    unknownWords('tier', address.get('tier'), named !== undefined),
  );
  const asked = named ?? homeGallery(everyone);
  const gallery = species && !livesIn(asked, species.tier) ? species.tier : asked;
  const residents = useMemo(
    () => everyone.filter((each) => livesIn(gallery, each.species.tier)),
    [everyone, gallery],
  );
  const kin = residents.filter((each) => each.species === species);

  function go(to: Gallery, id?: string): void {
    const next = new URLSearchParams(address);
    next.set('tier', String(to));
    if (id) next.set('species', id);
    else next.delete('species');
    setAddress(next, inPlace());
  }

  return {
    gallery,
    everyone,
    residents,
    species,
    chosen: kin.find((each) => each.key === key) ?? kin[0] ?? null,
    visit: (to) => go(to),
    inspect(next, nextKey) {
      setKey(nextKey);
      go(gallery, next?.id);
    },
  };
}
