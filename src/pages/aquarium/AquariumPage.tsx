import { useLayoutEffect, useState, type ReactElement } from 'react';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { useGallery } from '@/play/stores/gallery';
import { useScene } from '@/play/stores/stage';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import styles from './AquariumPage.module.css';
import { DrawnTank } from './drawn/DrawnTank';
import { FishList } from './list/FishList';
import { Pane } from './Pane';
import { SpeciesPanel } from './panel/SpeciesPanel';
import { Placard } from './Placard';
import { Shelf } from './Shelf';
import { Tally } from './Tally';
import { type Side, Tools } from './Tools';
import { useTour } from './useTour';
import { Waters } from './Waters';

export default function AquariumPage(): ReactElement {
  const status = useScene('tank');
  const tour = useTour();
  const { gallery, residents, species, chosen } = tour;
  const completion = useProgress(({ progress }) => caughtOverall(progress)) / SPECIES_TOTAL;
  const [side, setSide] = useState<Side>('floor');
  const [pointed, setPointed] = useState<string | null>(null);
  const isDrawn = status === 'fallback';
  const drifting = side === 'none' && !species;
  const closeSheet = (): void => setSide('floor');

  useLayoutEffect(() => {
    useGallery.setState({ gallery, residents, chosen, completion, drifting });
    return () => useGallery.setState({ drifting: false });
  }, [gallery, residents, chosen, completion, drifting]);

  function open(next: Side): void {
    if (species) tour.inspect(null);
    setSide(next);
  }

  return (
    <main
      className={styles.hall}
      data-side={species ? 'panel' : side}
      data-close-up={chosen !== null && !isDrawn}
    >
      <Tally className={drifting ? 'unseen' : styles.tally} />
      <Pane tour={tour} isDrawn={isDrawn} className={styles.pane}>
        {isDrawn && <DrawnTank tour={tour} completion={completion} />}
      </Pane>
      <div className={styles.floor}>
        {!drifting && (
          <Placard
            tour={tour}
            isDrawn={isDrawn}
            pointed={pointed}
            isOpen={side === 'spiral' && !species}
            onToggle={(isOpen) => open(isOpen ? 'spiral' : 'floor')}
          />
        )}
        <Tools tour={tour} isAlone={drifting} onSide={open} />
        {!drifting && <Shelf tour={tour} onPoint={setPointed} className={styles.shelf} />}
      </div>
      {side === 'spiral' && <Waters tour={tour} onClose={closeSheet} className={styles.sheet} />}
      {side === 'list' && <FishList tour={tour} onClose={closeSheet} className={styles.sheet} />}
      {species && <SpeciesPanel tour={tour} species={species} className={styles.panel} />}
    </main>
  );
}
