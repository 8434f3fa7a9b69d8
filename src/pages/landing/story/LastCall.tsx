import type { ReactElement } from 'react';
import { EnterLink } from '../EnterLink';
import { Chapter } from './Chapter';
import styles from './LastCall.module.css';

export function LastCall(): ReactElement {
  return (
    <div className={styles.call}>
      <Chapter label="Your first cast" title="Something is rising" side="left" stop="shore">
        <p>
          Play with keys, mouse, touch or a gamepad. There is no account, and your catches are saved on this
          device.
        </p>
        <EnterLink invitation="Cast your line" />
      </Chapter>
    </div>
  );
}
