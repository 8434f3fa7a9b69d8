import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tierOf } from '@/catalogue/tiers';
import { deepestOpenTier, isTooLight, openerOf, statsOf } from '@/game/rods/tackle';
import { goToWater } from '@/play/changeWater';
import { useGame } from '@/play/useGame';
import { useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import { rodAddress } from '@/ui/addresses';
import { Dialog } from '@/ui/Dialog';
import { TierCaption } from '@/ui/spiral/TierCaption';
import { TierSpiral } from '@/ui/spiral/TierSpiral';
import { guidanceFor } from '../guide/guidance';
import { useSituation } from '../guide/useSituation';
import styles from './WaterPicker.module.css';

function WayIn({ tier, onGone }: { tier: number; onGone: () => void }): ReactElement {
  const { session } = useGame();
  const progress = useProgress((state) => state.progress);
  if (tier > deepestOpenTier(progress.rods)) {
    const { rod, level } = openerOf(progress.rods, tier);
    return (
      <Link to={rodAddress(rod)} className={`capsule ${styles.opener}`}>
        Opens with {rod.name} level {level}
      </Link>
    );
  }

  function go(): void {
    goToWater(session, tier);
    onGone();
  }

  return (
    <>
      {isTooLight(statsOf(progress.rods, equippedRod(progress)), tier) && (
        <p className={styles.warning}>Your rod is too light for this water.</p>
      )}
      <button className="capsule solid" onClick={go}>
        Fish {tierOf(tier).name}
      </button>
    </>
  );
}

export function WaterPicker({ onClose }: { onClose: () => void }): ReactElement {
  const situation = useSituation();
  const [selected, setSelected] = useState(() => guidanceFor(situation).water ?? situation.hud.tier);
  const [shown, setShown] = useState(selected);

  return (
    <Dialog title="Eight waters" className={styles.picker} onClose={onClose}>
      <div className={styles.waters} data-scrolls>
        <TierSpiral
          variant="full"
          label="Water"
          showLocks
          selected={selected}
          onSelect={setSelected}
          onPreview={setShown}
        />
      </div>
      <TierCaption tier={shown} className={styles.caption}>
        <div className={styles.wayIn}>
          <WayIn tier={shown} onGone={onClose} />
        </div>
      </TierCaption>
    </Dialog>
  );
}
