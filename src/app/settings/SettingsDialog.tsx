import type { ReactElement } from 'react';
import { visit } from '@/play/visit';
import { Dialog } from '@/ui/Dialog';
import { SaveTools } from '../save/SaveTools';
import { Choice } from './Choice';
import { GraphicsReport } from './GraphicsReport';
import { KeyBindings } from './KeyBindings';
import styles from './settings.module.css';
import { Volumes } from './Volumes';

const QUALITY_NOTE = visit.quality
  ? `The address holds this visit at “${visit.quality}”. Your choice applies to the next one.`
  : 'Chart plays the same game on a 2D map, with no 3D at all.';

export default function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Settings" className={styles.dialog} onClose={onClose}>
      <div className={styles.columns}>
        <Choice
          name="quality"
          legend="Quality"
          options={{ auto: 'Auto', high: 'High', medium: 'Medium', low: 'Low', chart: 'Chart' }}
          note={QUALITY_NOTE}
        />
        <Choice
          name="frameRate"
          legend="Frame rate"
          options={{ near60: 'Near 60', display: 'Display’s own' }}
          note="A display of 120 Hz or more is smoother at its own rate, and runs hotter."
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
          note="Gentle thins the fog at low sanity, softens its creatures and cursed fish, and stops the dark pulse of a snap or a curse."
        />
        <Volumes />
        <Choice name="units" legend="Units" options={{ metric: 'Metric', imperial: 'Imperial' }} />
        <Choice name="vibration" legend="Vibration" options={{ on: 'On', off: 'Off' }} />
        <Choice
          name="reel"
          legend="Reeling"
          options={{ hold: 'Hold', toggle: 'Toggle' }}
          note="With Toggle, a press starts or stops the reel, and a long one starts or stops winding the lure."
        />
        <Choice
          name="assist"
          legend="Assist"
          options={{ off: 'Off', on: 'On' }}
          note="Steers the lure, tempts a fish, strikes, leans, and always lands it."
        />
        <Choice
          name="wisp"
          legend="The Wisp"
          options={{ speaks: 'Speaks', silent: 'Silent' }}
          note="A silent Wisp still answers when asked."
        />
        <Choice
          name="cues"
          legend="Cues in a fight"
          options={{ shrink: 'Shrink', words: 'Keep words' }}
          note="A cue that you have often answered well shrinks to its sign."
        />
        <KeyBindings />
        <SaveTools />
        <GraphicsReport />
      </div>
    </Dialog>
  );
}
