import { useRef, type ReactElement } from 'react';
import { FULL } from '@/game/fight/tension';
import type { Specimen } from '@/game/fish/types';
import { fightOf } from '@/game/line/state';
import { useGame } from '@/play/useGame';
import { STRAIN, useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { answerWord, hookedWords, moveWord } from '../guide/words';
import styles from './FightLens.module.css';
import { MoveGlyph } from './MoveGlyph';
import { useReadings, type Reading } from './useReadings';

const GLASS = 'M4 69Q220 -52 436 69V81Q220 202 4 81Z';
const UPPER_LID = { d: 'M4 69Q220 -52 436 69', pathLength: FULL };
const LOWER_LID = { d: 'M4 81Q220 202 436 81', pathLength: FULL };

function Meter({ name, reading, most }: { name: string; reading: Reading; most?: number }): ReactElement {
  return (
    <p
      className={styles[reading]}
      role="meter"
      aria-label={name}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={0}
    >
      <span className="label">{name}</span> <b data-reading={reading} />
    </p>
  );
}

/** Everything that changes by the second, in one lens: tension is its upper lid, and stamina its lower. */
export function FightLens({ hooked, className }: { hooked: Specimen; className: string }): ReactElement {
  const { session } = useGame();
  const hud = useHud();
  const { move, cue, telling, shaking, strained, midnight } = hud;
  const name = useProgress(({ progress }) => hookedWords(hooked, progress, midnight === 'guardians'));
  const lens = useRef<HTMLDivElement>(null);
  useReadings(lens);

  return (
    <section className={`${styles.fight} ${className}`} aria-label="Fight">
      <p className={styles.hooked} data-cursed={hooked.cursed}>
        {name}
      </p>
      <div
        ref={lens}
        className={styles.instrument}
        data-cue={cue}
        data-telling={telling}
        data-strained={strained}
      >
        <svg className={styles.lids} viewBox="0 0 440 150" preserveAspectRatio="none" aria-hidden="true">
          <path d={GLASS} className={styles.ripple} />
          <path d={GLASS} className={styles.glass} />
          <path {...UPPER_LID} />
          <path {...LOWER_LID} />
          <path
            {...UPPER_LID}
            className={styles.snapZone}
            strokeDasharray={FULL}
            strokeDashoffset={-STRAIN}
          />
          <path {...UPPER_LID} className={styles.tensionFill} />
          <path {...LOWER_LID} className={styles.staminaFill} opacity={midnight === 'sounding' ? 0.25 : 1} />
          <path {...UPPER_LID} className={styles.tensionNeedle} />
          <path {...LOWER_LID} className={styles.staminaNeedle} />
        </svg>
        <Meter name="Line tension" reading="tension" most={FULL} />
        <Meter name="Fish stamina" reading="stamina" most={fightOf(session.world)?.fullStamina} />
        <p className={styles.cue}>
          <MoveGlyph move={shaking ? 'shake' : (move ?? 'rest')} />
          <strong>{moveWord(hud)}:</strong> {answerWord(hud)}
        </p>
        <p className={styles.sounding}>
          <span>
            Depth <b data-reading="depth" /> m
          </span>
          <span>
            Line out <b data-reading="line" /> m
          </span>
        </p>
      </div>
    </section>
  );
}
