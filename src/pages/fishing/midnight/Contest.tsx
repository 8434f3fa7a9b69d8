import type { ReactElement } from 'react';
import { GUARDIANS } from '@/game/leviathan/guardians';
import { ROUNDS } from '@/game/leviathan/rounds';
import { useHud } from '@/play/view/hud';
import styles from './Contest.module.css';

function Pips({ count, done }: { count: number; done: number }): ReactElement {
  return (
    <span className={styles.pips} aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} data-done={index < done} />
      ))}
    </span>
  );
}

function TwoWays(): ReactElement {
  const seconds = useHud((hud) => hud.soundingLeft);
  return (
    <>
      <p className={styles.title}>
        <strong>Round won.</strong> Now it cannot be tired
      </p>
      <p className={styles.ways}>
        <span>
          Outlast it for <b role="timer">{seconds} s</b>
        </span>{' '}
        <i>or</i>{' '}
        <span>
          cut the line and land <b>{GUARDIANS} guardians</b>
        </span>
      </p>
    </>
  );
}

/** How the fight with the Leviathan stands: the round, the choice between rounds, or the guardians still to land. */
export function Contest(): ReactElement | null {
  const stage = useHud((hud) => hud.midnight);
  const round = useHud((hud) => hud.round);
  const left = useHud((hud) => hud.guardiansLeft);
  if (stage !== 'waiting' && stage !== 'hooked' && stage !== 'sounding' && stage !== 'guardians') return null;

  return (
    <section className={styles.contest} aria-label="The Leviathan">
      {stage === 'sounding' ? (
        <TwoWays />
      ) : stage === 'guardians' ? (
        <p className={styles.title}>
          <Pips count={GUARDIANS} done={GUARDIANS - left} /> <strong>Guardians left:</strong> {left}
        </p>
      ) : (
        <p className={styles.title}>
          <Pips count={ROUNDS.length} done={round - 1} /> <strong>Round {round}</strong> of {ROUNDS.length}
        </p>
      )}
    </section>
  );
}
