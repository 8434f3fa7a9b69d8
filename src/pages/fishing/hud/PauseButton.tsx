import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { isHeld, useHolds } from '@/play/stores/pause';
import styles from './PauseButton.module.css';

/** Pauses by a press or by Escape, and says so quietly when the game waits for some other reason. */
export function PauseButton({ onPause }: { onPause: () => void }): ReactElement {
  const waiting = useHolds((holds) => holds > 0);
  const pause = useEffectEvent(onPause);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || event.repeat || isHeld()) return;
      // Or the same press would close the dialog that it opens.
      event.preventDefault();
      pause();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <button className={styles.pause} aria-label="Pause" aria-keyshortcuts="Escape" onClick={onPause}>
        <svg viewBox="0 0 44 44" aria-hidden="true">
          <circle cx="22" cy="22" r="16" />
          <path d="M19 17v10M25 17v10" />
        </svg>
      </button>
      {waiting && <p className={styles.waiting}>Paused</p>}
    </>
  );
}
