import type { ReactElement } from 'react';
import { EnterLink } from '../EnterLink';
import { FlowLines } from '../FlowLines';
import { Chapter } from './Chapter';
import { DrawnFish, type Placing } from './DrawnFish';
import styles from './LastCall.module.css';

const RISING: Placing[] = [{ species: 'northern-pike', x: 50, y: 52, width: 96, tilt: 10 }];

export function LastCall({ drawn }: { drawn: boolean }): ReactElement {
  return (
    <div className={styles.call}>
      <Chapter
        label="Your first cast"
        title="Something is rising"
        side="left"
        stop="shore"
        art={
          drawn && (
            <>
              <FlowLines from="M300 820C620 760 800 300 1290 240" to="M520 820C760 760 940 460 1290 420" />
              <DrawnFish placings={RISING} />
            </>
          )
        }
      >
        <p>Play with keys, mouse or touch. There is no account, and your catches are saved on this device.</p>
        <EnterLink invitation="Cast your line" />
      </Chapter>
    </div>
  );
}
