import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { onFrame } from '@/play/loop';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { formatDistance, unitOf } from '@/ui/format';
import { placeName } from '../guide/words';
import styles from './DepthGauge.module.css';

const FLOORS = { bed: 'On the bed', reach: 'Line’s end' };

/** The lure's true depth, the lie that it is in, and what has stopped it. */
export function DepthGauge({ className }: { className: string }): ReactElement {
  const { view } = useGame().session;
  const lie = useHud((hud) => hud.lie);
  const floor = useHud((hud) => hud.floor);
  const figure = useRef<HTMLElement>(null);
  const unit = unitOf('m');

  useLayoutEffect(() => {
    let shown = NaN;
    function write(): void {
      const tenths = Math.round(view.depthM * 10);
      if (tenths === shown || !figure.current) return;
      shown = tenths;
      figure.current.textContent = formatDistance(tenths / 10)[0];
    }
    write();
    return onFrame('hud', write);
  }, [view, unit]);

  return (
    <section className={`${styles.gauge} ${className}`} aria-label="Depth" data-floor={floor}>
      <p className={styles.depth}>
        <b ref={figure} /> {unit}
      </p>{' '}
      <p className={styles.lie}>{placeName(lie)}</p> <p className={styles.floor}>{floor && FLOORS[floor]}</p>
    </section>
  );
}
