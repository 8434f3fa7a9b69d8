import { useEffect, useRef, type ReactElement } from 'react';
import { tierOf } from '@/catalogue/tiers';
import { endMidnight, stayInMidnight } from '@/play/changeWater';
import type { MidnightEnd } from '@/play/stores/midnightQuestion';
import { useGame } from '@/play/useGame';
import { Dialog } from '@/ui/Dialog';
import styles from './menus.module.css';

function causeOf(end: MidnightEnd): string {
  if (end === 'bell') return 'Ringing again';
  return typeof end === 'number' ? `Leaving for ${tierOf(end).name}` : 'Going after another fish';
}

export function EndMidnight({ end }: { end: MidnightEnd }): ReactElement {
  const { session } = useGame();
  const stay = useRef<HTMLButtonElement>(null);
  useEffect(() => stay.current?.focus(), []);

  return (
    <Dialog title="End midnight?" className={styles.question} onClose={() => stayInMidnight(session)}>
      <div className={styles.body}>
        <p>{`${causeOf(end)} sends the Leviathan away. The Bell will bring it back, from the first round.`}</p>
        <div className={styles.choices}>
          <button ref={stay} className="capsule solid" onClick={() => stayInMidnight(session)}>
            Stay
          </button>
          <button className="capsule" onClick={() => endMidnight(session, end)}>
            End it
          </button>
        </div>
      </div>
    </Dialog>
  );
}
