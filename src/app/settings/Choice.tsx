import type { ReactElement } from 'react';
import { useSettings, type Settings } from '@/save/settings';
import styles from './settings.module.css';

type Choosable =
  'quality' | 'frameRate' | 'motion' | 'dread' | 'reel' | 'assist' | 'vibration' | 'units' | 'wisp' | 'cues';

interface Props<Name extends Choosable> {
  name: Name;
  legend: string;
  note?: string;
  options: Record<Settings[Name], string>;
}

export function Choice<Name extends Choosable>({ name, legend, note, options }: Props<Name>): ReactElement {
  const chosen = useSettings((settings) => settings[name]);
  return (
    <fieldset className={styles.choice}>
      <legend className="label aqua">{legend}</legend>
      {Object.entries<string>(options).map(([value, label]) => (
        <label key={value} className="capsule">
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => useSettings.setState({ [name]: value })}
          />
          {label}
        </label>
      ))}
      {note && <p>{note}</p>}
    </fieldset>
  );
}
