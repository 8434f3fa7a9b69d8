import type { ReactElement } from 'react';
import styles from './Headline.module.css';

/** The title stands in the water: its feet are wet, rings spread from them, and its last line is mirrored. */
export function Headline(): ReactElement {
  return (
    <div className={styles.title}>
      <p className={`label aqua ${styles.premise}`}>A moonlit 3D fishing game</p>
      <span className={styles.rings} aria-hidden="true" />
      <h1 className={styles.headline}>
        Cast <br />
        Into <br className={styles.wide} />
        the <br className={styles.tall} />
        Deep
      </h1>
      <span className={styles.reflection} aria-hidden="true" />
    </div>
  );
}
