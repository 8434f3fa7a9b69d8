import { useRef, type CSSProperties, type ReactElement } from 'react';
import { BAND, FULL } from '@/game/fight/tension';
import type { Specimen } from '@/game/fish/types';
import { fightOf } from '@/game/line/state';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { unitOf } from '@/ui/format';
import { hookedWords } from '../guide/words';
import { ShadowMeter } from '../night/ShadowMeter';
import styles from './FightGauge.module.css';
import { useReadings, type Reading } from './useReadings';

const BAND_SHARES = { '--band-from': BAND.shown[0], '--band-to': BAND.shown[1] } as CSSProperties;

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
      <span>{name}</span> <b data-reading={reading} />
    </p>
  );
}

function HookedName({ hooked }: { hooked: Specimen }): ReactElement {
  const isGuardian = useHud((hud) => hud.midnight === 'guardians');
  const progress = useProgress((state) => state.progress);
  const { kind, name } = hookedWords(hooked, progress, isGuardian);
  return (
    <p className={styles.hooked} data-cursed={hooked.cursed}>
      {kind && (
        <small className="label">
          {kind}
          <span className="unseen">:</span>
        </small>
      )}{' '}
      <strong>{name}</strong>
    </p>
  );
}

/** The two meters, with the depth and the line out. */
export function FightGauge({ hooked }: { hooked: Specimen }): ReactElement {
  const { session } = useGame();
  const strained = useHud((hud) => hud.strained);
  const tireless = useHud((hud) => hud.midnight === 'sounding');
  const isPursued = useHud((hud) => hud.shadow !== null);
  const gauge = useRef<HTMLDivElement>(null);
  useReadings(gauge);

  return (
    <div className={styles.gauge} data-strained={strained} data-tireless={tireless}>
      <HookedName hooked={hooked} />
      {isPursued && <ShadowMeter />}
      <div ref={gauge} className={styles.readings} style={BAND_SHARES}>
        <Meter name="Line tension" reading="tension" most={FULL} />
        <Meter name="Fish stamina" reading="stamina" most={fightOf(session.world)?.fullStamina} />
        <div className={styles.tensionBar}>
          <i className={styles.band} />
          <i className={styles.pastLimit} />
          <i className={styles.fill} />
          <i className={styles.price} />
        </div>
        <div className={styles.staminaBar}>
          <i className={styles.fill} />
        </div>
        <p className={styles.depth}>
          Depth <b data-reading="depth" /> {unitOf('m')}
        </p>{' '}
        <p className={styles.line}>
          Line out <b data-reading="line" /> {unitOf('m')}
        </p>
      </div>
    </div>
  );
}
