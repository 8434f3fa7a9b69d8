import { useEffect, useRef, type ReactElement } from 'react';
import { MAX_LEVEL, type Rod } from '@/catalogue/rods';
import { levelOf, quoteUpgrade, statsOf } from '@/game/rods/tackle';
import { useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import { unitOf } from '@/ui/format';
import { BuyButton } from './BuyButton';
import type { Outcome } from './purchase';
import { Remarks } from './Remarks';
import styles from './RodRows.module.css';
import { figureOf, SPECS } from './specs';

interface RodRowsProps {
  rod: Rod;
  selected: boolean;
  /** The player or a link has asked for it, so it must be in sight. */
  isAsked: boolean;
  outcome?: Outcome;
  onSelect: () => void;
  onBuy: () => void;
}

const OTHER_COLUMNS = 3;

/** One rod's line of the table. The selected rod has a second line, for remarks. */
export function RodRows({ rod, selected, isAsked, outcome, onSelect, onBuy }: RodRowsProps): ReactElement {
  const progress = useProgress((state) => state.progress);
  const level = levelOf(progress.rods, rod.id);
  const stats = statsOf(progress.rods, rod.id);
  const quote = quoteUpgrade(progress.rods, progress.points, rod.id);
  const next = level > 0 && quote.kind !== 'maxed' ? quote.next : undefined;
  const inHand = equippedRod(progress) === rod.id;

  const rows = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    if (isAsked) rows.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsked]);

  return (
    <tbody
      ref={rows}
      className={styles.rod}
      aria-label={rod.name}
      data-selected={selected}
      data-locked={quote.kind === 'locked'}
    >
      <tr className={styles.figures}>
        <th scope="row">
          <button type="button" className={styles.name} aria-pressed={selected} onClick={onSelect}>
            {rod.name}{' '}
            <small>
              <span className="gold">{rod.rarity}</span> ·{' '}
              {inHand ? <b className="aqua">In hand</b> : rod.style}
            </small>
          </button>
        </th>
        <td className={styles.level}>
          {rod.levels.map((_, index) => (
            <i key={index} data-earned={index < level} />
          ))}
          <b>{level}</b>/{MAX_LEVEL}
        </td>
        {SPECS.map((spec) => (
          <td key={spec.key} className={styles.spec}>
            <span className={styles.specName}>{spec.label}</span>
            <b>{figureOf(stats, spec)}</b>
            {next && (
              <>
                <i role="img" aria-label="next level" />
                <b className="aqua">{figureOf(next, spec)}</b>
              </>
            )}{' '}
            <small>{unitOf(spec.unit)}</small>
          </td>
        ))}
        <td className={styles.cost}>
          <BuyButton rod={rod} level={level} quote={quote} onClick={onBuy} />
        </td>
      </tr>
      {selected && (
        <tr className={styles.remarks}>
          <td colSpan={SPECS.length + OTHER_COLUMNS}>
            <Remarks rod={rod} outcome={outcome} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
