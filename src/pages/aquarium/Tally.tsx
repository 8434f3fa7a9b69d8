import type { ReactElement } from 'react';
import { SPECIES_PER_TIER, SPECIES_TOTAL } from '@/catalogue/tiers';
import type { Gallery } from '@/play/stores/gallery';
import { caughtInTier, caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import styles from './Tally.module.css';
import { galleryName } from './words';

export function Tally({ gallery, className }: { gallery: Gallery; className: string }): ReactElement {
  const progress = useProgress((state) => state.progress);
  const caught = caughtOverall(progress);
  const complete = caught === SPECIES_TOTAL;
  return (
    <header className={`${styles.tally} ${className}`}>
      <h1>Aquarium</h1>
      <p className={styles.overall} data-complete={complete}>
        <b>{caught}</b>
        <span className="label">
          /{SPECIES_TOTAL} {complete ? 'complete' : 'species'}
        </span>
      </p>
      {gallery !== 'all' && (
        <p className={styles.tier}>
          <b>{caughtInTier(progress, gallery)}</b>
          <span className="label">
            /{SPECIES_PER_TIER} {galleryName(gallery)}
          </span>
        </p>
      )}
    </header>
  );
}
