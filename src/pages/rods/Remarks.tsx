import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Rod } from '@/catalogue/rods';
import { tierOf } from '@/catalogue/tiers';
import { isTooLight, levelOf, statsOf } from '@/game/rods/tackle';
import { chooseTier, equipRod } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import { currentTier, equippedRod } from '@/save/schema';
import { formatIn } from '@/ui/format';
import { prospectWords, type Outcome } from './purchase';
import styles from './Remarks.module.css';

function WayOn({ rod, outcome }: { rod: Rod; outcome: Outcome }): ReactElement | null {
  if (outcome.kind === 'refused') {
    return outcome.canEarn ? (
      <Link to="/fishing" className="capsule">
        Earn them fishing
      </Link>
    ) : null;
  }
  const { opened } = outcome;
  if (!opened) {
    return (
      <Link to="/fishing" className="capsule">
        Back to the lake
      </Link>
    );
  }
  const setOut = (): void => commit((progress) => chooseTier(opened.number)(equipRod(rod.id)(progress)));
  return (
    <Link to="/fishing" className={`capsule ${styles.opened}`} onClick={setOut}>
      Fish {opened.name}
    </Link>
  );
}

/** Under the selected rod: what it is for and leads to, or what came of the last press. */
export function Remarks({ rod, outcome }: { rod: Rod; outcome?: Outcome }): ReactElement {
  const progress = useProgress((state) => state.progress);
  const owned = levelOf(progress.rods, rod.id) > 0;
  const inHand = equippedRod(progress) === rod.id;
  const water = tierOf(currentTier(progress));
  const light = owned && isTooLight(statsOf(progress.rods, rod.id), water.number);

  const remarks = useRef<HTMLDivElement>(null);
  // Pressing a rod near the foot of the screen opens its answer below it.
  useEffect(() => {
    if (outcome) remarks.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  return (
    <div ref={remarks} className={styles.remarks}>
      {outcome ? (
        <p
          key={outcome.words}
          role={outcome.kind === 'refused' ? 'alert' : undefined}
          className={styles[outcome.kind]}
        >
          {outcome.words}
        </p>
      ) : (
        <p>
          {rod.note} <b className="aqua">{prospectWords(progress, rod)}</b>
          {light &&
            ` Too light for ${water.name}, which calls for ${formatIn(water.strengthKg, 'kg').join(' ')}.`}
        </p>
      )}
      {outcome && <WayOn rod={rod} outcome={outcome} />}
      {owned && (
        <button
          type="button"
          className={`capsule ${styles.equip}`}
          aria-label={inHand ? `${rod.name} is equipped` : `Equip ${rod.name}`}
          aria-disabled={inHand}
          onClick={() => commit(equipRod(rod.id))}
        >
          {inHand ? 'Equipped' : 'Equip'}
        </button>
      )}
    </div>
  );
}
