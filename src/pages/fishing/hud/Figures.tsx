import type { ReactElement } from 'react';
import styles from './Figures.module.css';

export interface Figure {
  name: string;
  measure: readonly [value: string | number, unit?: string];
  tone?: 'gold' | 'rose';
}

/** A row of large numerals, each over its name. */
export function Figures({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, measure: [value, unit], tone }) => (
        <div key={name}>
          <dt className="label">{name}</dt>
          <dd>
            <b className={tone}>{value}</b> {unit && <small>{unit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
