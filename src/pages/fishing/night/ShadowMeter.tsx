import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { onFrame } from '@/play/loop';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { showShare } from '../fight/showShare';
import styles from './ShadowMeter.module.css';

const JAWS = 'M1 10C5 2 13 0 21 3L18 7 16 4 14 8 12 6 9 10 12 14 14 12 16 16 18 13 21 17C13 20 5 18 1 10Z';
const FISH = 'M1 6 5 10 1 14 7 11C11 16 17 14 21 10 17 6 11 4 7 9Z';

/** How near the shadow is to the hooked fish, as jaws on a track. It sits on the gauge. */
export function ShadowMeter(): ReactElement {
  const { session } = useGame();
  const isHeldOff = useHud((hud) => hud.isShadowChecked);
  const meter = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const write = (): void => {
      const nearness = session.world.night.shadow?.nearness ?? 0;
      if (!meter.current) return;
      showShare(meter.current, '--near', nearness);
      meter.current.setAttribute('aria-valuenow', String(Math.round(100 * nearness)));
    };
    write();
    return onFrame('hud', write);
  }, [session]);

  return (
    <div
      ref={meter}
      className={styles.meter}
      data-held={isHeldOff}
      role="meter"
      aria-label="Shadow’s nearness"
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={0}
    >
      <span>{isHeldOff ? 'Held off' : 'Shadow'}</span>
      <div className={styles.track}>
        <svg viewBox="0 0 22 20" aria-hidden>
          <path d={JAWS} />
        </svg>
      </div>
      <svg viewBox="0 0 22 20" aria-hidden>
        <path d={FISH} />
      </svg>
    </div>
  );
}
