import type { ReactElement, Ref } from 'react';
import { riddleOf } from '@/catalogue/altars';
import styles from './Verse.module.css';

interface Props {
  tier: number;
  /** How many of its fish, from the first, are picked out. */
  lit?: number;
  ref?: Ref<HTMLDivElement>;
}

const NAMED_FISH = /\[(.+?)\]/;

/** An altar's verse, on a scroll that unrolls between two rods. */
export function Verse({ tier, lit = Infinity, ref }: Props): ReactElement {
  const lines = riddleOf(tier).verse;
  const fish = lines
    .join()
    .split(NAMED_FISH)
    .filter((_, index) => index % 2 === 1);
  return (
    <div ref={ref} className={styles.scroll} tabIndex={ref ? -1 : undefined}>
      <blockquote>
        {lines.map((line) => (
          <p key={line}>
            {line
              .split(NAMED_FISH)
              .map((words, index) =>
                index % 2 === 1 && fish.indexOf(words) < lit ? <mark key={words}>{words}</mark> : words,
              )}
          </p>
        ))}
      </blockquote>
    </div>
  );
}
