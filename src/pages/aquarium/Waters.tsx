import { useId, type ReactElement } from 'react';
import { formatCount } from '@/ui/format';
import { IconButton } from '@/ui/IconButton';
import { TierSpiral } from '@/ui/spiral/TierSpiral';
import sheet from './Sheet.module.css';
import { useSheet } from './useSheet';
import type { Tour } from './useTour';
import styles from './Waters.module.css';
import { galleryName } from './words';

interface Props {
  tour: Tour;
  onClose: () => void;
  className: string;
}

/** The spiral of galleries. The tank stays in sight beside it, and the head says what has been chosen. */
export function Waters({ tour: { gallery, residents, visit }, onClose, className }: Props): ReactElement {
  const heading = useSheet<HTMLHeadingElement>(onClose);
  const headingId = useId();
  const showsAll = gallery === 'all';
  return (
    <section className={`${sheet.sheet} ${className}`} aria-labelledby={headingId}>
      <header>
        <div aria-live="polite">
          <h2 id={headingId} ref={heading} tabIndex={-1}>
            {galleryName(gallery)}
          </h2>
          <p className="label">{formatCount(residents.length)} fish</p>
        </div>
        <button
          className={`capsule ${styles.all} ${showsAll ? 'solid' : ''}`}
          aria-pressed={showsAll}
          onClick={() => visit('all')}
        >
          All waters
        </button>
        <IconButton icon="close" label="Close the waters" onClick={onClose} />
      </header>
      <div className={styles.scroller} data-scrolls>
        <TierSpiral
          variant="corner"
          label="Gallery"
          selected={showsAll ? null : gallery}
          onSelect={visit}
          className={styles.spiral}
        />
      </div>
    </section>
  );
}
