import type { ReactElement } from 'react';
import styles from './Key.module.css';

/** The shortcut on a button. Screen readers have it from `aria-keyshortcuts`. */
export function Key({ children }: { children: string }): ReactElement {
  return (
    <kbd className={styles.key} aria-hidden="true" translate="no">
      {children}
    </kbd>
  );
}
