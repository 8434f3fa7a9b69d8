import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { RODS } from '@/catalogue/rods';
import { tierOf } from '@/catalogue/tiers';
import { isTooLight, levelOf, statsOf } from '@/game/rods/tackle';
import { useHud } from '@/play/view/hud';
import { equipRod } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import { Dialog } from '@/ui/Dialog';
import { formatCount, formatIn } from '@/ui/format';
import styles from './RodPicker.module.css';

export function RodPicker({ onClose }: { onClose: () => void }): ReactElement {
  const progress = useProgress((state) => state.progress);
  const water = useHud((hud) => tierOf(hud.tier));
  const owned = RODS.filter(({ id }) => levelOf(progress.rods, id) > 0);

  return (
    <Dialog title="Your rods" onClose={onClose}>
      <div className={styles.rods} role="radiogroup" aria-label="Rod">
        {owned.map(({ id, name, rarity }) => {
          const stats = statsOf(progress.rods, id);
          return (
            <label key={id}>
              <input
                type="radio"
                name="rod"
                checked={id === equippedRod(progress)}
                onChange={() => commit(equipRod(id))}
              />
              <strong>
                {name} <b>L{levelOf(progress.rods, id)}</b>
              </strong>
              <span className="gold">{rarity}</span>
              <small>
                Strength <b>{formatIn(stats.strengthKg, 'kg').join(' ')}</b> · Cast{' '}
                <b>{formatIn(stats.castRangeM, 'm').join(' ')}</b> · Reach{' '}
                <b>{formatIn(stats.reachM, 'm').join(' ')}</b>
              </small>
              {isTooLight(stats, water.number) && <small className="rose">Too light for {water.name}</small>}
            </label>
          );
        })}
      </div>
      <footer className={styles.footer}>
        <button className="capsule solid" onClick={onClose}>
          Done
        </button>
        <Link className="capsule" to="/rods">
          Spend {formatCount(progress.points)} points
        </Link>
      </footer>
    </Dialog>
  );
}
