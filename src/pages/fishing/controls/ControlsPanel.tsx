import type { ReactElement } from 'react';
import { useSettings } from '@/save/settings';
import { ControlsList } from './ControlsList';
import styles from './ControlsPanel.module.css';

export function ControlsPanel(): ReactElement | null {
  if (useSettings((settings) => settings.controlsDismissed)) return null;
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
