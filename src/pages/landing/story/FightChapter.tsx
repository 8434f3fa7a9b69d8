import type { CSSProperties, ReactElement } from 'react';
import { FlowLines } from '../FlowLines';
import { Chapter } from './Chapter';
import styles from './FightChapter.module.css';

/** Each `trace` is the fish's path, against a waterline at y = 20. */
const MOVES = [
  {
    name: 'Rest',
    answer: 'Reel',
    reason: 'high tension tires it fastest',
    trace: 'M4 28C14 22 20 34 32 28S50 22 60 28',
  },
  { name: 'Run', answer: 'Release', reason: 'or the line snaps', trace: 'M4 28H60M52 23L60 28 52 33' },
  {
    name: 'Jump',
    answer: 'Release',
    reason: 'or it throws the hook',
    trace: 'M4 32C20 32 18 4 32 4S44 32 60 32',
  },
  {
    name: 'Dive',
    answer: 'Hold',
    reason: 'or it bolts for cover',
    trace: 'M4 24C30 22 44 26 54 42M46 39L54 42 55 34',
  },
  {
    name: 'Charge',
    answer: 'Hold',
    reason: 'or the line goes slack',
    trace: 'M44 24C64 24 64 34 44 34H4M12 29L4 34 12 39',
  },
  {
    name: 'Cover',
    answer: 'Lean',
    reason: 'to turn it, for a price in tension',
    trace: 'M6 25H34C46 25 46 37 34 37H20M27 32L20 37 27 42M54 43V14M60 43V8',
  },
];

export function FightChapter(): ReactElement {
  return (
    <Chapter
      label="The fishing"
      title="Read the fish"
      side="left"
      stop="blue"
      art={<FlowLines from="M420 -20C620 180 700 620 1290 700" to="M620 -20C760 200 860 500 1290 520" />}
    >
      <p>
        Cast, and go under with the lure. Sink it, twitch it or wind it away, until the fish you want bites.
        Then haul it up: the heavier it is, the farther it runs, and each move has one answer.
      </p>
      <dl className={styles.moves}>
        {MOVES.map(({ name, answer, reason, trace }, step) => (
          <div key={name} className={styles.move} style={{ '--step': step } as CSSProperties}>
            <dt>
              <svg viewBox="0 0 64 44" aria-hidden="true">
                <path className={styles.waterline} d="M0 20H64" />
                <path d={trace} />
              </svg>
              {name}
            </dt>
            <dd>
              <b>{answer}</b> {reason}
            </dd>
          </div>
        ))}
      </dl>
    </Chapter>
  );
}
