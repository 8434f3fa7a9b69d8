import type { ReactElement } from 'react';
import { ROD_BY_ID } from '@/catalogue/rods';
import { tierOf } from '@/catalogue/tiers';
import { isTooLight, levelOf, statsOf } from '@/game/rods/tackle';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import type { Menu } from '../menus/Menus';
import styles from './capsules.module.css';

interface Props {
  className: string;
  onOpen: (menu: Menu) => void;
}

export function PickerButtons({ className, onOpen }: Props): ReactElement {
  const tier = useHud((hud) => tierOf(hud.tier));
  const lie = useHud((hud) => hud.lie);
  const fighting = useHud((hud) => hud.phase === 'fighting');
  const progress = useProgress((state) => state.progress);
  const rod = ROD_BY_ID[equippedRod(progress)];
  const level = levelOf(progress.rods, rod.id);
  const tooLight = isTooLight(statsOf(progress.rods, rod.id), tier.number);
  const picker = {
    className: `capsule ${styles.picker}`,
    disabled: fighting,
    'aria-haspopup': 'dialog',
  } as const;

  return (
    <div className={className} data-yields data-fades>
      <button
        {...picker}
        aria-label={`Water: tier ${tier.number}, ${tier.name}${lie ? `, at the ${lie.name}` : ''}`}
        onClick={() => onOpen('water')}
      >
        <b>{tier.number}</b> <span className={lie ? styles.water : undefined}>{tier.name}</span>
        {lie && <span className={styles.lie}>{lie.name}</span>}
      </button>
      <button
        {...picker}
        aria-label={`Rod: ${rod.name}, level ${level}${tooLight ? ', too light for this water' : ''}`}
        onClick={() => onOpen('rod')}
      >
        {tooLight && <i className={styles.warning}>!</i>}
        {rod.name} <b>L{level}</b>
      </button>
    </div>
  );
}
