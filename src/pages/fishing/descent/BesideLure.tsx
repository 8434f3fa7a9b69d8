import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { onFrame } from '@/play/loop';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import styles from './BesideLure.module.css';

/** Above this share of the window's height there is no room over the lure, and the words go under it. */
const HIGH = 0.33;

/** Keeps a few words over the lure, clear of the fish, which lies level with it. */
export function BesideLure({ children }: { children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!box.current) return;
    const { style, dataset } = box.current;
    // Chosen once, so that the words never cross the fish while they are being read.
    dataset.place = focusOnScreen.y < HIGH * innerHeight ? 'under' : 'over';
    function follow(): void {
      style.setProperty('--x', `${Math.round(focusOnScreen.x)}px`);
      style.setProperty('--y', `${Math.round(focusOnScreen.y)}px`);
    }
    follow();
    return onFrame('hud', follow);
  }, []);

  return (
    <div ref={box} className={styles.beside}>
      {children}
    </div>
  );
}
