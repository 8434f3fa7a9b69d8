import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '@/maths/scalar';
import type { Resident } from '@/play/stores/gallery';
import { Outline } from '../Likeness';
import { lengthText, weightText } from '../words';
import styles from './FishList.module.css';

const ROW_HEIGHT = 58;
/** Only this many rows exist at once: the tallest list shows twelve, and the rest are slack above and below. */
const ROWS_DRAWN = 24;
const SLACK = 6;
const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

interface Props {
  residents: readonly Resident[];
  onChoose: (resident: Resident) => void;
}

export function Rows({ residents, onChoose }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const first = clamp(topRow - SLACK, 0, Math.max(residents.length - ROWS_DRAWN, 0));
  const [lastFocused, setLastFocused] = useState(0);
  // Tab stops once, or it would take thousands of presses to leave the list.
  const tabStop = clamp(lastFocused, first, Math.min(first + ROWS_DRAWN, residents.length) - 1);

  function step(event: KeyboardEvent, from: number): void {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    const to = clamp(from + KEY_STEPS[event.key], 0, residents.length - 1);
    if (to < first || to >= first + ROWS_DRAWN) flushSync(() => setTopRow(to));
    scroller.current?.querySelector<HTMLElement>(`[aria-posinset="${to + 1}"] button`)?.focus();
  }

  return (
    <div
      ref={scroller}
      className={styles.scroller}
      data-scrolls
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <ul aria-label="Kept fish" style={{ height: residents.length * ROW_HEIGHT }}>
        {residents.slice(first, first + ROWS_DRAWN).map((resident, offset) => {
          const { key, species, fish } = resident;
          const index = first + offset;
          return (
            <li
              key={key}
              aria-posinset={index + 1}
              aria-setsize={residents.length}
              style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
            >
              <button
                data-cursed={fish.cursed}
                tabIndex={index === tabStop ? 0 : -1}
                onFocus={() => setLastFocused(index)}
                onClick={() => onChoose(resident)}
                onKeyDown={(event) => step(event, index)}
              >
                <span className={styles.outline} aria-hidden="true">
                  <Outline species={species.id} cursed={fish.cursed} />
                </span>
                <span>
                  {species.name}{' '}
                  <small>
                    Tier {species.tier} · {fish.cursed ? 'cursed' : species.rarity}
                  </small>
                </span>{' '}
                <span className={styles.size}>
                  <b>{lengthText(fish.lengthCm)}</b> <small>{weightText(fish.weightKg)}</small>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
