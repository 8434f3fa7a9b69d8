import { useId, useMemo, type ReactElement } from 'react';
import { create } from 'zustand';
import { formatCount } from '@/ui/format';
import { IconButton } from '@/ui/IconButton';
import sheet from '../Sheet.module.css';
import { useSheet } from '../useSheet';
import type { Tour } from '../useTour';
import { galleryName } from '../words';
import styles from './FishList.module.css';
import { type Order, ORDERS } from './orders';
import { Rows } from './Rows';
import { search } from './search';

interface Props {
  tour: Tour;
  onClose: () => void;
  className: string;
}

/** It outlasts the list, so that the search and the sort are as the player left them. */
export const useListView = create<{ text: string; order: Order }>(() => ({ text: '', order: 'Newest' }));

/** The gallery's fish or, with a search, any in the collection. */
export function FishList({ tour, onClose, className }: Props): ReactElement {
  const { gallery, everyone, inspect } = tour;
  const { text, order } = useListView();
  const isSearch = text.trim() !== '';
  const residents = isSearch ? everyone : tour.residents;
  const found = useMemo(
    () => (isSearch ? search(residents, text) : residents).toSorted(ORDERS[order]),
    [isSearch, residents, text, order],
  );
  const heading = useSheet<HTMLHeadingElement>(onClose);
  const headingId = useId();

  return (
    <section className={`${sheet.sheet} ${styles.list} ${className}`} aria-labelledby={headingId}>
      <header>
        <div>
          <h2 id={headingId} ref={heading} tabIndex={-1}>
            {galleryName(isSearch ? 'all' : gallery)}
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
          placeholder="Name or water"
          autoCorrect="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => useListView.setState({ text: target.value })}
        />
        <span className={styles.sort}>
          <select
            aria-label="Sort by"
            value={order}
            onChange={({ target }) => useListView.setState({ order: target.value as Order })}
          >
            {Object.keys(ORDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </span>
      </div>
      {found.length > 0 ? (
        <Rows
          key={`${order} ${isSearch ? text : gallery}`}
          residents={found}
          onChoose={(resident) => inspect(resident.species, resident.key)}
        />
      ) : (
        <p className={styles.none}>
          {residents.length > 0
            ? 'No kept fish matches that.'
            : `Nothing ${everyone.length > 0 ? 'kept from this water' : 'caught'} yet.`}
        </p>
      )}
    </section>
  );
}
