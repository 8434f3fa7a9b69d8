import type { ReactElement } from 'react';
import { useHud } from '@/play/view/hud';
import { ActionButton } from './controls/ActionButton';
import { ContextButton } from './controls/ContextButton';
import { Joystick } from './controls/Joystick';
import { PickerButtons } from './controls/PickerButtons';
import { RelicButton } from './controls/RelicButton';
import styles from './Deck.module.css';
import { DepthGauge } from './descent/DepthGauge';
import { FightHud } from './fight/FightHud';
import { Guide } from './guide/Guide';
import type { Menu } from './menus/Menus';

/** The controls. Most lie along the bottom edge, within reach of her thumbs. */
export function Deck({ onOpen }: { onOpen: (menu: Menu) => void }): ReactElement {
  const hooked = useHud((hud) => hud.hooked);
  const leans = useHud((hud) => hud.coverSide !== 0 || hud.act !== null);
  const isSinking = useHud(
    ({ phase, viewpoint }) => (phase === 'casting' || phase === 'bite') && viewpoint !== 'above',
  );
  return (
    <div className={styles.deck} data-leans={leans}>
      <RelicButton onRead={() => onOpen('scroll')} />
      <Joystick className={styles.stick} />
      <PickerButtons className={styles.pickers} onOpen={onOpen} />
      {isSinking && <DepthGauge className={styles.gauge} />}
      {hooked ? (
        <FightHud className={styles.fight} hooked={hooked} />
      ) : (
        <Guide className={styles.guide} onOpen={onOpen} />
      )}
      <ContextButton className={styles.context} />
      <ActionButton className={styles.action} />
    </div>
  );
}
