import type { ReactElement } from 'react';
import styles from './SpeciesPanel.module.css';

export function Facts({
  facts,
  large = false,
}: {
  facts: Record<string, string>;
  large?: boolean;
}): ReactElement {
  return (
    <dl className={styles.facts} data-large={large}>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
