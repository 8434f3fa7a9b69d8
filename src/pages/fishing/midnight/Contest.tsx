import type { ReactElement } from 'react';
import { tierOf } from '@/catalogue/tiers';
import { GUARDIANS } from '@/game/leviathan/guardians';
import { ROUNDS } from '@/game/leviathan/rounds';
import type { Act } from '@/game/leviathan/types';
import { useHud } from '@/play/view/hud';
import { ACT_WORDS } from './acts';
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

function Demand(): ReactElement | null {
  const act = useHud((hud) => hud.act);
  return act && <p className={styles.demand}>{ACT_WORDS[act].asks}</p>;
}

/** It names each water whose depths the line passes. */
function Sounding({ act }: { act: Act }): ReactElement {
  const seconds = useHud((hud) => hud.soundingLeft);
  const isOpening = useHud((hud) => hud.isOpening);
  const tier = useHud((hud) => hud.passingTier);
  return (
    <>
      <p className={styles.title}>
        <strong>{isOpening ? 'Round won.' : tierOf(tier).name}</strong> {isOpening && ACT_WORDS[act].name}
      </p>
      {isOpening && <Demand />}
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

/** How the fight with the Leviathan stands: the round and what it asks, the choice between rounds, or the guardians still to land. */
export function Contest(): ReactElement | null {
  const stage = useHud((hud) => hud.midnight);
  const round = useHud((hud) => hud.round);
  const act = useHud((hud) => hud.act);
  const left = useHud((hud) => hud.guardiansLeft);
  if (stage !== 'waiting' && stage !== 'hooked' && stage !== 'sounding' && stage !== 'guardians') return null;

  return (
    <section className={styles.contest} aria-label="The Leviathan">
      {stage === 'sounding' && act && act !== 'plunge' ? (
        <Sounding act={act} />
      ) : stage === 'guardians' ? (
        <p className={styles.title}>
          <Pips count={GUARDIANS} done={GUARDIANS - left} /> <strong>Guardians left:</strong> {left}
        </p>
      ) : (
        <>
          <p className={styles.title}>
            <Pips count={ROUNDS.length} done={round - 1} /> <strong>Round {round}</strong> of {ROUNDS.length}
            {act && `: ${ACT_WORDS[act].name.toLowerCase()}`}
          </p>
          <Demand />
        </>
      )}
    </section>
  );
}
