import { useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { speciesInTier } from '@/catalogue/species';
import { SPECIES_PER_TIER } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import { type Resident, useGallery } from '@/play/stores/gallery';
import { isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { formatCount } from '@/ui/format';
import { DRAWN_AT_MOST } from './drawn/Specimens';
import { Outline } from './Likeness';
import { ORDERS } from './list/orders';
import styles from './Shelf.module.css';
import type { Tour } from './useTour';
import { galleryName } from './words';

interface Props {
  tour: Tour;
  isDrawn: boolean;
  className: string;
}

const NAMED_AT_MOST = 3;

function newestSpecies(residents: readonly Resident[]): Species[] {
  const newestFirst = residents.toSorted(ORDERS.Newest);
  return [...new Set(newestFirst.map(({ species }) => species))].slice(0, SPECIES_PER_TIER);
}

function census(residents: readonly Resident[], swimming: number): string {
  if (residents.length === 0) return 'none kept yet';
  if (residents.length <= NAMED_AT_MOST)
    return [...new Set(residents.map(({ species }) => species.name))].join(', ');
  const kept = `${formatCount(residents.length)} fish`;
  return swimming > 0 && swimming < residents.length ? `${kept}, the best ${swimming} on show` : kept;
}

/** A tier's sixteen species, kept or still to catch; in the gallery for all waters, her newest. */
export function Shelf({ tour, isDrawn, className }: Props): ReactElement {
  const { gallery, residents, inspect } = tour;
  const progress = useProgress((state) => state.progress);
  const swimming = useGallery((state) => (isDrawn ? DRAWN_AT_MOST : state.swimming));
  const [pointed, setPointed] = useState<string | null>(null);
  const roster = useMemo(
    () => (gallery === 'all' ? newestSpecies(residents) : speciesInTier(gallery)),
    [gallery, residents],
  );

  return (
    <section
      className={`${styles.shelf} ${className}`}
      aria-label={gallery === 'all' ? 'Newest species' : 'Species of this water'}
    >
      <p className={styles.caption} data-pointed={pointed !== null}>
        <span className="label aqua">{galleryName(gallery)}</span> {census(residents, swimming)}
        {pointed && (
          <span className={styles.pointed} aria-hidden="true">
            {pointed}
          </span>
        )}
      </p>
      <ul>
        {roster.map((species, index) => {
          const kept = residents.filter((each) => each.species === species).length;
          const known = kept > 0 || isCaught(progress, species.id);
          const label = known
            ? `${species.name}, tier ${species.tier}, ${kept} kept`
            : `Uncaught species ${index + 1}, ${species.rarity}`;
          return (
            <li key={species.id} style={{ '--place': index / (SPECIES_PER_TIER - 1) } as CSSProperties}>
              <button
                aria-label={label}
                aria-current={species === tour.species}
                data-known={known}
                onClick={() => inspect(species)}
                onPointerEnter={() => setPointed(label)}
                onPointerLeave={() => setPointed(null)}
                onFocus={() => setPointed(label)}
                onBlur={() => setPointed(null)}
              >
                <Outline species={species.id} />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
