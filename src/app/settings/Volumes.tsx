import type { ReactElement } from 'react';
import { useSettings } from '@/save/settings';
import { SOUND_REFUSED } from '../SoundNotice';
import { useSoundRefused } from '../useSound';
import styles from './settings.module.css';

const VOLUMES = [
  ['masterVolume', 'All sound'],
  ['effectsVolume', 'Effects'],
  ['ambienceVolume', 'Water'],
  ['musicVolume', 'Music'],
] as const;

export function Volumes(): ReactElement {
  const settings = useSettings();
  const refused = useSoundRefused();
  return (
    <fieldset className={styles.choice}>
      <legend className="label aqua">Volume</legend>
      {VOLUMES.map(([name, label]) => (
        <label key={name} className={styles.volume}>
          {label}
          <input
            type="range"
            max={1}
            step={0.1}
            value={settings[name]}
            aria-valuetext={`${Math.round(settings[name] * 100)}%`}
            onChange={({ target }) => useSettings.setState({ [name]: target.valueAsNumber, muted: false })}
          />
        </label>
      ))}
      {settings.muted && <p>The sound is muted. Moving a slider brings it back.</p>}
      {refused && !settings.muted && <p>{SOUND_REFUSED}</p>}
    </fieldset>
  );
}
