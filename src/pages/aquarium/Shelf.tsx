import { useMemo, type ReactElement } from 'react';
import { speciesInTier } from '@/catalogue/species';
import { SPECIES_PER_TIER } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import type { Resident } from '@/play/stores/gallery';
import { isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { MarkPips } from '../fieldGuide/Marks';
import { heldMarksWords } from '../fieldGuide/markWords';
import { Outline } from './Likeness';
import { ORDERS } from './list/orders';
import styles from './Shelf.module.css';
import type { Tour } from './useTour';

interface Props {
  tour: Tour;
  /** Told the name of the silhouette under the pointer or the focus. */
  onPoint: (label: string | null) => void;
  className: string;
}

function newestSpecies(residents: readonly Resident[]): Species[] {
  const newestFirst = residents.toSorted(ORDERS.Newest);
  return [...new Set(newestFirst.map(({ species }) => species))].slice(0, SPECIES_PER_TIER);
}

/** A tier's sixteen species, kept or still to catch; in the gallery for all waters, her newest. */
export function Shelf({ tour, onPoint, className }: Props): ReactElement {
  const { gallery, residents, inspect } = tour;
  const progress = useProgress((state) => state.progress);
  const roster = useMemo(
    () => (gallery === 'all' ? newestSpecies(residents) : speciesInTier(gallery)),
    [gallery, residents],
  );

  return (
    <section
      className={`${styles.shelf} ${className}`}
      aria-label={gallery === 'all' ? 'Newest species' : 'Species of this water'}
    >
      <ul>
        {roster.map((species, index) => {
          const kept = residents.filter((each) => each.species === species).length;
          const known = kept > 0 || isCaught(progress, species.id);
          const label = known
            ? `${species.name}, tier ${species.tier}, ${kept} kept`
            : `Uncaught species ${index + 1}, ${species.rarity}`;
          return (
            <li key={species.id}>
              <button
                aria-label={label}
                title={heldMarksWords(progress, species) || undefined}
                aria-current={species === tour.species}
                data-known={known}
                onClick={() => inspect(species)}
                onPointerEnter={() => onPoint(label)}
                onPointerLeave={() => onPoint(null)}
                onFocus={() => onPoint(label)}
                onBlur={() => onPoint(null)}
              >
                <Outline species={species.id} />
                <MarkPips species={species} className={styles.marks} />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
