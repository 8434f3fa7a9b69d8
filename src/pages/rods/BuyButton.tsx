import type { ReactElement } from 'react';
import type { Rod } from '@/catalogue/rods';
import type { Quote } from '@/game/rods/tackle';
import { formatCount } from '@/ui/format';
import styles from './BuyButton.module.css';

interface BuyButtonProps {
  rod: Rod;
  level: number;
  quote: Quote;
  onClick: () => void;
}

function obstacleOf(quote: Quote): string | undefined {
  if (quote.kind === 'locked') return `Locked until tier ${quote.needs.number}`;
  if (quote.kind === 'short') return `${formatCount(quote.missing)} more needed`;
}

/** Never disabled: pressing it when it cannot buy is how a player asks why. */
export function BuyButton({ rod, level, quote, onClick }: BuyButtonProps): ReactElement {
  const verb = level === 0 ? 'Buy' : 'Upgrade';
  const price = quote.kind === 'maxed' ? undefined : formatCount(quote.next.cost);
  const obstacle = obstacleOf(quote);
  const terms = price ? [`${price} points`, obstacle ?? []].flat().join(', ') : 'maxed';

  return (
    <button
      type="button"
      className={`capsule ${styles.buy}`}
      data-quote={quote.kind}
      aria-label={`${verb} ${rod.name}, ${terms}`}
      onClick={onClick}
    >
      {price ? `${verb} · ${price}` : 'Maxed'}
      {obstacle && <small>{obstacle}</small>}
    </button>
  );
}
