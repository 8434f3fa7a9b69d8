import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ROD_BY_ID, RODS, type Rod } from '@/catalogue/rods';
import { levelOf } from '@/game/rods/tackle';
import { useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import { unknownWords, useReportAddress } from '@/ui/addresses';
import { inPlace } from '@/ui/back';
import { formatCount } from '@/ui/format';
import { Elevation } from './drawing/Elevation';
import { Materials } from './drawing/Materials';
import { InPlay } from './InPlay';
import { purchase, type Outcome } from './purchase';
import { RodRows } from './RodRows';
import styles from './RodsPage.module.css';
import table from './RodRows.module.css';
import { SPECS } from './specs';
import { UpgradePath } from './UpgradePath';

const COLUMNS = ['Rod', 'Level', ...SPECS.map(({ label }) => label), 'Cost in points'];

export default function RodsPage(): ReactElement {
  const progress = useProgress((state) => state.progress);
  const [address, setAddress] = useSearchParams();
  const named = RODS.find(({ id }) => id === address.get('rod'));
  useReportAddress(unknownWords('rod', address.get('rod'), named !== undefined));
  const [{ rod, outcome }, setShown] = useState<{ rod: Rod; outcome?: Outcome }>({
    rod: named ?? ROD_BY_ID[equippedRod(progress)],
  });

  function show(next: { rod: Rod; outcome?: Outcome }): void {
    setShown(next);
    setAddress({ ...Object.fromEntries(address), rod: next.rod.id }, inPlace());
  }

  return (
    <main className={styles.sheet}>
      <header className={styles.heading}>
        <h1>
          Rod <br />
          Upgrades
        </h1>
        <p className={styles.balance}>
          <b>{formatCount(progress.points)}</b>{' '}
          <span className="label">{progress.points === 1 ? 'point' : 'points'} banked</span>
        </p>
      </header>
      <Elevation rod={rod} level={levelOf(progress.rods, rod.id)} className={styles.elevation} />
      <Materials rod={rod} className={styles.materials} />
      <table className={table.table} aria-label="The five rods">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="label">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        {RODS.map((each) => (
          <RodRows
            key={each.id}
            rod={each}
            selected={each === rod}
            isAsked={each === rod && each === named}
            outcome={outcome}
            onSelect={() => show({ rod: each })}
            onBuy={() => show({ rod: each, outcome: purchase(each) })}
          />
        ))}
      </table>
      {/* A screen reader tells of a change only in a status that was there before it. */}
      <p className="unseen" role="status">
        {outcome?.kind === 'bought' && outcome.words}
      </p>
      <div className={styles.notes}>
        <UpgradePath rod={rod} />
        <InPlay rod={rod} />
      </div>
    </main>
  );
}
