import type { ReactElement } from 'react';
import type { SpeciesRecord } from '@/save/schema';
import { formatCount } from '@/ui/format';

/** How many of a species she has landed, with the cursed ones apart, in rose and under a dagger. */
export function Tally({ record: { caught, cursed = 0 } }: { record: SpeciesRecord }): ReactElement {
  return (
    <>
      {caught > cursed && <b>×{formatCount(caught - cursed)}</b>}{' '}
      {cursed > 0 && (
        <b className="rose" title="Cursed">
          <span aria-hidden="true">†</span>
          {formatCount(cursed)}
          <span className="unseen"> cursed</span>
        </b>
      )}
    </>
  );
}
