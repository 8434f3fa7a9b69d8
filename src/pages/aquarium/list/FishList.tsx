import { useId, useMemo, useState, type ReactElement } from 'react';
import { formatCount } from '@/ui/format';
import { IconButton } from '@/ui/IconButton';
import { useVisitingFocus } from '../useVisitingFocus';
import type { Tour } from '../useTour';
import { galleryName } from '../words';
import styles from './FishList.module.css';
import { type Order, ORDERS, search } from './orders';
import { Rows } from './Rows';

interface Props {
  tour: Tour;
  onClose: () => void;
  className: string;
}

export function FishList({
  tour: { gallery, residents, species, inspect },
  onClose,
  className,
}: Props): ReactElement {
  const [text, setText] = useState('');
  const [order, setOrder] = useState<Order>('Newest');
  const found = useMemo(() => search(residents, text).sort(ORDERS[order]), [residents, text, order]);
  const heading = useVisitingFocus<HTMLHeadingElement>(species ? null : onClose);
  const headingId = useId();

  return (
    <section className={`${styles.list} ${className}`} aria-labelledby={headingId}>
      <header>
        <div>
          <h2 id={headingId} ref={heading} tabIndex={-1}>
            {galleryName(gallery)}
          </h2>
          <p className="label" role="status">
            {found.length < residents.length && `${formatCount(found.length)} of `}
            {formatCount(residents.length)} fish
          </p>
        </div>
        <IconButton icon="close" label="Close the list" onClick={onClose} />
      </header>
      <div className={styles.filters}>
        <input
          type="search"
          aria-label="Search the fish"
          placeholder="Search"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <span className={styles.sort}>
          <select
            aria-label="Sort by"
            value={order}
            onChange={({ target }) => setOrder(target.value as Order)}
          >
            {Object.keys(ORDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </span>
      </div>
      {found.length > 0 ? (
        <Rows
          key={order + text}
          residents={found}
          onChoose={(resident) => inspect(resident.species, resident.key)}
        />
      ) : (
        <p className={styles.none}>
          {residents.length > 0 ? 'No kept fish matches that.' : 'Nothing caught yet.'}
        </p>
      )}
    </section>
  );
}
