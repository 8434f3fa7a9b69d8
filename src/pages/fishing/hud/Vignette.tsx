import { useEffect, useState, type ReactElement } from 'react';
import { LOSS_KINDS } from '@/game/fight/loss';
import { LOW_SANITY } from '@/game/night/outing';
import type { GameEvent } from '@/game/world';
import { game } from '@/play/game';
import { useHud } from '@/play/hud';
import { isMotionReduced } from '@/play/motion';
import { useSettings } from '@/save/settings';
import styles from './Vignette.module.css';

const isShock = (event: GameEvent): boolean =>
  event.kind === 'landed'
    ? event.fish.cursed
    : event.kind === 'lost' && LOSS_KINDS[event.cause] === 'snapped';

/** The edges darken as her sanity goes, and beat once at a snapped line or a cursed catch. */
export function Vignette(): ReactElement {
  const dread = useHud(({ sanity }) => (sanity < LOW_SANITY ? 1 - sanity / (2 * LOW_SANITY) : 0));
  const softened = useSettings((settings) => settings.dread === 'reduced');
  const [beating, setBeating] = useState(false);

  useEffect(
    () =>
      game.onEvent((event) => {
        if (isShock(event) && !softened && !isMotionReduced()) setBeating(true);
      }),
    [softened],
  );

  return (
    <>
      {dread > 0 && <div className={styles.dread} style={{ opacity: softened ? dread / 2 : dread }} />}
      {beating && <div className={styles.beat} onAnimationEnd={() => setBeating(false)} />}
    </>
  );
}
