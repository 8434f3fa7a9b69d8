import type { ReactElement } from 'react';
import { useProgress } from '@/save/progress';
import { useSettings } from '@/save/settings';
import { isPractised } from '../guide/prospects';
import { ControlsList } from './ControlsList';
import styles from './ControlsPanel.module.css';

/** For the first few catches. After that the pause menu has the list. */
export function ControlsPanel(): ReactElement | null {
  const isDismissed = useSettings((settings) => settings.controlsDismissed);
  const isKnown = useProgress(({ progress }) => isPractised(progress));
  if (isDismissed || isKnown) return null;
  return (
    <aside className={styles.panel} aria-label="Controls" data-yields="midnight" data-fades>
      <ControlsList />
      <button
        aria-label="Dismiss the controls"
        onClick={() => useSettings.setState({ controlsDismissed: true })}
      >
        <svg viewBox="0 0 44 44" aria-hidden="true">
          <path d="M17 17l10 10M27 17L17 27" />
        </svg>
      </button>
    </aside>
  );
}
