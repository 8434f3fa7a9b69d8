import type { ReactElement } from 'react';
import { useHud } from '@/play/hud';
import { ActionButton } from './controls/ActionButton';
import { ContextButton } from './controls/ContextButton';
import { Joystick } from './controls/Joystick';
import { PickerButtons } from './controls/PickerButtons';
import styles from './Deck.module.css';
import { FightLens } from './fight/FightLens';
import { Guide } from './guide/Guide';
import type { Menu } from './menus/Menus';

/** Everything along the bottom edge, within reach of her thumbs. */
export function Deck({ onOpen }: { onOpen: (menu: Menu) => void }): ReactElement {
  const hooked = useHud((hud) => hud.hooked);
  return (
    <div className={styles.deck}>
      <Joystick className={styles.stick} />
      <PickerButtons className={styles.pickers} onOpen={onOpen} />
      <Guide className={styles.guide} onOpen={onOpen} />
      {hooked && <FightLens className={styles.lens} hooked={hooked} />}
      <ContextButton className={styles.context} />
      <ActionButton className={styles.action} />
    </div>
  );
}
