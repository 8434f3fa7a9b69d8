import type { ReactElement } from 'react';
import { Shore } from '../Shore';
import { SHORES } from '../shores';
import { AbyssChapter } from './AbyssChapter';
import { AquariumChapter } from './AquariumChapter';
import { FightChapter } from './FightChapter';
import { LastCall } from './LastCall';
import { LiesChapter } from './LiesChapter';
import { LureChapter } from './LureChapter';
import { RodsChapter } from './RodsChapter';
import styles from './Story.module.css';
import { Waters } from './Waters';

/** Everything below the first screen. Where the camera cannot travel behind it, stills take its place. */
export default function Story({ drawn }: { drawn: boolean }): ReactElement {
  return (
    <div className={styles.story} data-drawn={drawn}>
      <LiesChapter />
      <LureChapter />
      <FightChapter />
      <AquariumChapter />
      <AbyssChapter />
      <div className={styles.bed} data-stop="hidden">
        <Shore shape={SHORES.bed} className={styles.bedShore} />
        <RodsChapter />
        <Waters />
        <Shore shape={SHORES.surface} className={styles.surfaceShore} />
      </div>
      <LastCall />
    </div>
  );
}
