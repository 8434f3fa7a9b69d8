import { useEffect, useState, type ReactElement } from 'react';
import { LOSS_KINDS } from '@/game/fight/loss';
import { LOW_SANITY } from '@/game/night/outing';
import type { GameEvent } from '@/game/world';
import { isMotionReduced } from '@/play/stores/motion';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { useSettings } from '@/save/settings';
import styles from './Vignette.module.css';

const isShock = (event: GameEvent): boolean =>
  event.kind === 'landed'
    ? event.fish.cursed
    : event.kind === 'lost' && LOSS_KINDS[event.cause] === 'snapped';

/** The edges darken as her sanity goes, and beat once at a snapped line or a cursed catch. */
export function Vignette(): ReactElement {
  const { session } = useGame();
  const dread = useHud(({ sanity }) => (sanity < LOW_SANITY ? 1 - sanity / (2 * LOW_SANITY) : 0));
  const softened = useSettings((settings) => settings.dread === 'reduced');
  const [beating, setBeating] = useState(false);

  useEffect(
    () =>
      session.onEvent((event) => {
        if (isShock(event) && !softened && !isMotionReduced()) setBeating(true);
      }),
    [session, softened],
  );

  return (
    <>
      {dread > 0 && <div className={styles.dread} style={{ opacity: softened ? dread / 2 : dread }} />}
      {beating && <div className={styles.beat} onAnimationEnd={() => setBeating(false)} />}
    </>
  );
}
