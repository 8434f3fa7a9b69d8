import { Fragment, useEffect, useRef, useState, type ReactElement } from 'react';
import { speciesInTier } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import { isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { LateSilhouette } from '@/ui/spiral/LateSilhouette';
import { useSilhouettes } from '@/ui/spiral/useSilhouettes';
import { FieldGuide } from '../../fieldGuide/FieldGuide';
import { MarkList, MarkPips } from '../../fieldGuide/Marks';
import { WaterSection } from '../../fieldGuide/WaterSection';
import { Tally } from '../hud/Tally';
import styles from './Roster.module.css';

interface Props {
  tier: number;
  onSeek: (species: Species) => void;
}

/** A water's sixteen species, each of which opens its field guide. Those that she has not caught are shapes without names. */
export function Roster({ tier, onSeek }: Props): ReactElement {
  const progress = useProgress((state) => state.progress);
  const [chosen, setChosen] = useState<Species | null>(null);
  const roster = useRef<HTMLDivElement>(null);
  const page = useRef<HTMLDivElement>(null);
  const silhouettes = useSilhouettes(roster);

  // A page that is taller than the sheet must not take its own row out of sight.
  useEffect(() => {
    for (const each of [page.current, page.current?.previousElementSibling])
      each?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  return (
    <div ref={roster} className={styles.roster}>
      {speciesInTier(tier).map((species) => {
        const { id, name, rarity } = species;
        const [caught, isChosen] = [isCaught(progress, id), species === chosen];
        return (
          <Fragment key={id}>
            <button
              className={styles.row}
              data-caught={caught}
              aria-expanded={isChosen}
              onClick={() => setChosen(isChosen ? null : species)}
            >
              <LateSilhouette species={id} silhouettes={silhouettes} />
              <span>{caught ? name : `Uncaught, ${rarity}`}</span>{' '}
              {caught && (
                <span className={styles.held}>
                  <MarkPips species={species} />{' '}
                  <span>
                    <Tally record={progress.species[id]} />
                  </span>
                </span>
              )}
            </button>
            {isChosen && (
              <div ref={page} className={styles.page}>
                <FieldGuide species={species} onSeek={onSeek} />
              </div>
            )}
          </Fragment>
        );
      })}
      {!chosen && (
        <div className={styles.page}>
          <WaterSection tier={tier} />
          <p>
            Choose a fish to see where it lies. A real species has three marks to earn, and once a water is
            complete the Wisp leads to them.
          </p>
          <MarkList />
        </div>
      )}
    </div>
  );
}
