import type { ReactElement } from 'react';
import { depthLabelOf, type Outing } from '@/game/night/outing';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { OutingFigures } from '../hud/OutingFigures';
import styles from './menus.module.css';

export function RestSummary({ outing, onClose }: { outing: Outing; onClose: () => void }): ReactElement {
  const tier = useHud((hud) => hud.tier);
  const keeping = useProgress(({ unsaved }) => (unsaved ? 'not saved yet' : 'safe'));
  return (
    <Dialog title="Rested" onClose={onClose}>
      <div className={styles.body}>
        <OutingFigures outing={outing} />
        <p>
          The night’s last stage was “{depthLabelOf(outing, tier)}”. Your points and your fish are {keeping},
          and your sanity is whole again.
        </p>
        <button className="capsule solid" onClick={onClose}>
          Set out again
        </button>
      </div>
    </Dialog>
  );
}
