import type { ReactElement } from 'react';
import { SPECIES_PER_TIER } from '@/catalogue/tiers';
import { type Resident, useGallery } from '@/play/stores/gallery';
import { caughtInTier } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { formatCount } from '@/ui/format';
import { MarkTotals } from '../fieldGuide/Marks';
import { drawnOf } from './drawn/arrange';
import styles from './Placard.module.css';
import type { Tour } from './useTour';
import { galleryName } from './words';

interface Props {
  tour: Tour;
  isDrawn: boolean;
  /** The name of the silhouette under the pointer or the focus. */
  pointed: string | null;
  /** Whether the spiral is showing. */
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

const ARCS =
  'M2 20a18 18 0 0 1 24-17M7 21a13.5 13.5 0 0 1 19-13M12 22a9 9 0 0 1 14-9M17 23a4.5 4.5 0 0 1 8-4';

function census(residents: readonly Resident[], swimming: number): string {
  if (residents.length === 0) return 'none kept yet';
  const kept = `${formatCount(residents.length)} fish`;
  return swimming > 0 && swimming < residents.length ? `${kept}, ${swimming} on show` : kept;
}

/** The gallery's name, which opens the spiral of waters, and what it holds. */
export function Placard({
  tour: { gallery, residents },
  isDrawn,
  pointed,
  isOpen,
  onToggle,
}: Props): ReactElement {
  const progress = useProgress((state) => state.progress);
  const inWater = useGallery((state) => state.swimming);
  const swimming = isDrawn ? drawnOf(gallery, residents).length : inWater;
  return (
    <div className={styles.placard}>
      <button
        aria-label={`Gallery: ${galleryName(gallery)}`}
        aria-expanded={isOpen}
        title="Choose a water"
        onClick={() => onToggle(!isOpen)}
      >
        <svg viewBox="0 0 28 26" aria-hidden="true">
          <path d={ARCS} />
        </svg>
        {galleryName(gallery)}
      </button>
      <div className={styles.caption} data-pointed={pointed !== null}>
        {gallery !== 'all' && (
          <p>
            <b>{caughtInTier(progress, gallery)}</b>/{SPECIES_PER_TIER} species
          </p>
        )}
        <p>{census(residents, swimming)}</p>
        {gallery !== 'all' && <MarkTotals tier={gallery} className={styles.totals} />}
        {pointed && (
          <p className={styles.pointed} aria-hidden="true">
            {pointed}
          </p>
        )}
      </div>
    </div>
  );
}
