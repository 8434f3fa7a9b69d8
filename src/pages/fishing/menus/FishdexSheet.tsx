import { useRef, type ReactElement } from 'react';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { speciesInTier } from '@/catalogue/species';
import { SPECIES_PER_TIER, SPECIES_TOTAL, tierOf } from '@/catalogue/tiers';
import { useHud } from '@/play/view/hud';
import { altarsAwake, caughtInTier, caughtOverall, isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { formatCount } from '@/ui/format';
import { LateSilhouette } from '@/ui/spiral/LateSilhouette';
import { useSilhouettes } from '@/ui/spiral/useSilhouettes';
import { Figures } from '../hud/Figures';
import { OutingFigures } from '../hud/OutingFigures';
import { Tally } from '../hud/Tally';
import styles from './FishdexSheet.module.css';

/** All sixteen species of this water. Those that she has not caught are shapes without names. Under them, the outing. */
export function FishdexSheet({ onClose }: { onClose: () => void }): ReactElement {
  const hud = useHud();
  const { tier } = hud;
  const progress = useProgress((state) => state.progress);
  const list = useRef<HTMLUListElement>(null);
  const silhouettes = useSilhouettes(list);
  const caughtHere = caughtInTier(progress, tier);

  return (
    <Dialog title="Fishdex" className={styles.sheet} onClose={onClose}>
      <Figures
        figures={[
          { name: tierOf(tier).name, measure: [caughtHere, `/${SPECIES_PER_TIER}`], tone: 'gold' },
          { name: 'In all', measure: [caughtOverall(progress), `/${SPECIES_TOTAL}`] },
          { name: 'Altars', measure: [altarsAwake(progress), `/${ALTAR_TIERS.length}`] },
          { name: 'Banked', measure: [formatCount(progress.points)] },
        ]}
      />
      {caughtHere === 0 && <p>Nothing caught yet.</p>}
      <ul ref={list}>
        {speciesInTier(tier).map(({ id, name, rarity }) => {
          const caught = isCaught(progress, id);
          return (
            <li key={id} data-caught={caught}>
              <LateSilhouette species={id} silhouettes={silhouettes} />
              <span>{caught ? name : `Uncaught, ${rarity}`}</span>
              {caught && <Tally record={progress.species[id]} />}
            </li>
          );
        })}
      </ul>
      <h3 className="label">The night: {hud.depthLabel}</h3>
      <OutingFigures outing={hud} />
      <p>
        As your score rises, the night deepens from Shallows to Black Tide and more fish are cursed. Those pay
        double but cost sanity, and three of them bring the Cursed Depths. A rest at the dock starts it
        afresh.
      </p>
    </Dialog>
  );
}
