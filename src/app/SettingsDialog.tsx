import type { ReactElement } from 'react';
import { visit } from '@/play/visit';
import { useSettings, type Settings } from '@/save/settings';
import { Dialog } from '@/ui/Dialog';
import { SaveTools } from './save/SaveTools';
import styles from './SettingsDialog.module.css';

type Choosable = 'quality' | 'motion' | 'dread';

interface ChoiceProps<Name extends Choosable> {
  name: Name;
  legend: string;
  note: string;
  options: Record<Settings[Name], string>;
}

function Choice<Name extends Choosable>({ name, legend, note, options }: ChoiceProps<Name>): ReactElement {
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
      <p>{note}</p>
    </fieldset>
  );
}

export default function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        name="quality"
        legend="Quality"
        options={{ auto: 'Auto', high: 'High', medium: 'Medium', low: 'Low', chart: 'Chart' }}
        note={
          visit.quality
            ? `The address holds this visit at “${visit.quality}”. Your choice applies to the next one.`
            : 'Chart plays the same game on a 2D map, with no 3D at all.'
        }
      />
      <Choice
        name="motion"
        legend="Motion"
        options={{ system: 'System', reduced: 'Reduced', full: 'Full' }}
        note="Reduced fixes the camera and makes the catch instant."
      />
      <Choice
        name="dread"
        legend="Dread"
        options={{ full: 'Full', reduced: 'Gentle' }}
        note="Gentle thins the fog at low sanity and stops the dark pulse of a snap or a curse."
      />
      <SaveTools />
    </Dialog>
  );
}
