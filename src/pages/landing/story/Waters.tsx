import { useId, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SPECIES_PER_TIER } from '@/catalogue/tiers';
import { deepestOpenTier, openerOf } from '@/game/rods/tackle';
import { chooseTier } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import { currentTier } from '@/save/schema';
import { rodAddress } from '@/ui/addresses';
import { TierCaption } from '@/ui/spiral/TierCaption';
import { TierSpiral } from '@/ui/spiral/TierSpiral';
import { FlowLines } from '../FlowLines';
import styles from './Waters.module.css';

function WayIn({ tier }: { tier: number }): ReactElement {
  const rods = useProgress(({ progress }) => progress.rods);
  if (tier <= deepestOpenTier(rods)) {
    return (
      <Link to="/fishing" className="capsule solid" onClick={() => commit(chooseTier(tier))}>
        Fish this water
      </Link>
    );
  }
  const { rod, level } = openerOf(rods, tier);
  return (
    <Link to={rodAddress(rod)} className={`capsule ${styles.opener}`}>
      Opens with {rod.name} level {level}
    </Link>
  );
}

export function Waters(): ReactElement {
  const heading = useId();
  const [selected, setSelected] = useState(() => currentTier(useProgress.getState().progress));
  const [shown, setShown] = useState(selected);

  return (
    <section className={styles.waters} aria-labelledby={heading}>
      <FlowLines
        from="M-10 470C200 460 260 300 440 160C540 84 680 44 826 50"
        to="M-10 340C200 350 300 270 440 152C540 76 680 42 826 50"
        className={styles.current}
      />
      <header className={styles.header}>
        <p className="label aqua">{SPECIES_PER_TIER} species in each</p>
        <h2 id={heading}>Eight waters</h2>
      </header>
      <div className={styles.picker}>
        <TierSpiral
          variant="full"
          label="Water"
          selected={selected}
          onSelect={setSelected}
          onPreview={setShown}
          className={styles.spiral}
        />
        <TierCaption tier={shown} className={styles.caption}>
          <WayIn tier={shown} />
        </TierCaption>
      </div>
    </section>
  );
}
