import { useState, type ReactElement } from 'react';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { SPECIES_PER_TIER, SPECIES_TOTAL, tierOf, TIERS } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import { setOutAfter } from '@/play/seek';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { altarsAwake, caughtInTier, caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { formatCount } from '@/ui/format';
import { IconButton } from '@/ui/IconButton';
import { MarkTotals } from '../../fieldGuide/Marks';
import { Figures } from '../hud/Figures';
import { OutingFigures } from '../hud/OutingFigures';
import styles from './FishdexSheet.module.css';
import { Roster } from './Roster';

/** The species of a water, beginning with this one, and the field guide to each. Under them, the outing. */
export function FishdexSheet({ onClose }: { onClose: () => void }): ReactElement {
  const { session } = useGame();
  const hud = useHud();
  const [tier, setTier] = useState(hud.tier);
  const progress = useProgress((state) => state.progress);
  const turn = (by: number): void => setTier(((tier - 1 + by + TIERS.length) % TIERS.length) + 1);

  function seek(species: Species): void {
    onClose();
    setOutAfter(session, species);
  }

  return (
    <Dialog title="Fishdex" className={styles.sheet} onClose={onClose}>
      <div className={styles.overall} role="group" aria-label="All waters">
        <Figures
          figures={[
            { name: 'In all', measure: [caughtOverall(progress), `/${SPECIES_TOTAL}`], tone: 'gold' },
            { name: 'Altars', measure: [altarsAwake(progress), `/${ALTAR_TIERS.length}`] },
            { name: 'Banked', measure: [formatCount(progress.points)] },
          ]}
        />
        <MarkTotals />
      </div>
      <div className={styles.water} role="group" aria-label="This water">
        <IconButton icon="previous" label="Previous water" onClick={() => turn(-1)} />
        <h3 aria-live="polite">
          {tierOf(tier).name}{' '}
          <small>
            <b className="gold">{caughtInTier(progress, tier)}</b>/{SPECIES_PER_TIER}
          </small>
        </h3>
        <IconButton icon="next" label="Next water" onClick={() => turn(1)} />
        <MarkTotals tier={tier} />
      </div>
      <Roster key={tier} tier={tier} onSeek={seek} />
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
