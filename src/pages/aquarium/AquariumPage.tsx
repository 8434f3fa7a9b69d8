import { useLayoutEffect, useState, type ReactElement } from 'react';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { useGallery } from '@/play/stores/gallery';
import { useScene } from '@/play/stores/stage';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { TierSpiral } from '@/ui/spiral/TierSpiral';
import styles from './AquariumPage.module.css';
import { DrawnTank } from './drawn/DrawnTank';
import { FishList } from './list/FishList';
import { Pane } from './Pane';
import { SpeciesPanel } from './panel/SpeciesPanel';
import { Shelf } from './Shelf';
import { Tally } from './Tally';
import { type Side, Tools } from './Tools';
import { useTour } from './useTour';

export default function AquariumPage(): ReactElement {
  const status = useScene('tank');
  const tour = useTour();
  const { gallery, residents, species, chosen } = tour;
  const completion = useProgress(({ progress }) => caughtOverall(progress)) / SPECIES_TOTAL;
  const [side, setSide] = useState<Side>('spiral');
  const isDrawn = status === 'fallback';

  useLayoutEffect(() => {
    useGallery.setState({ gallery, residents, chosen, completion });
  }, [gallery, residents, chosen, completion]);

  return (
    <main
      className={styles.hall}
      data-side={species ? 'panel' : side}
      data-gallery={gallery}
      data-drawn={isDrawn}
      data-close-up={chosen !== null && !isDrawn}
    >
      <Tally gallery={gallery} className={styles.tally} />
      <Pane tour={tour} isDrawn={isDrawn} className={styles.pane}>
        {isDrawn && <DrawnTank tour={tour} completion={completion} />}
      </Pane>
      <div className={styles.deck}>
        <Tools tour={tour} side={side} onSide={setSide} className={styles.tools} />
        <Shelf tour={tour} isDrawn={isDrawn} className={styles.shelf} />
        <TierSpiral
          variant="corner"
          label="Gallery"
          selected={gallery === 'all' ? null : gallery}
          onSelect={tour.visit}
          className={styles.spiral}
        />
        {side === 'list' && (
          <FishList key={gallery} tour={tour} onClose={() => setSide('spiral')} className={styles.list} />
        )}
        {species && <SpeciesPanel tour={tour} species={species} className={styles.panel} />}
      </div>
    </main>
  );
}
