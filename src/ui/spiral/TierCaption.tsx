import type { ReactElement, ReactNode } from 'react';
import { tierOf } from '@/catalogue/tiers';
import { formatDepths } from '@/ui/format';
import styles from './TierCaption.module.css';

interface Props {
  tier: number;
  className?: string;
  /** Actions, set under the note. */
  children?: ReactNode;
}

export function TierCaption({ tier, className = '', children }: Props): ReactElement {
  const { name, depthM, note } = tierOf(tier);
  return (
    <div className={`${styles.caption} ${className}`}>
      <p className="label aqua">
        Tier {tier} · {formatDepths(depthM)}
      </p>
      <h3>{name}</h3>
      <p className={styles.note}>{note}</p>
      {children}
    </div>
  );
}
