import type { ReactElement } from 'react';
import type { Species } from '@/catalogue/types';
import { MissingFish } from './Likeness';
import styles from './Placeholder.module.css';

export function Placeholder({ species: { name, tier } }: { species: Species }): ReactElement {
  return (
    <span className={styles.placeholder}>
      <MissingFish />
      <span>
        <b>{name}</b> <small>Tier {tier} · could not be shown</small>
      </span>
    </span>
  );
}
