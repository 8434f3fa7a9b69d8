import { useState, type ReactElement } from 'react';
import { useDrawing, type Drawing } from '@/play/stores/drawing';
import { probeGraphics } from '@/play/stores/graphics';
import { useQualityChoice, useStage } from '@/play/stores/stage';
import styles from './settings.module.css';

const LEVELS: Record<Drawing['level'], string> = {
  high: 'High',
  medium: 'Medium',
  low: 'Low',
  chart: 'Chart',
};
const UNKNOWN = 'Nothing drawn yet';

function factsOf(renderer: string, drawing: Drawing | null, isAuto: boolean): [string, string][] {
  const rate = drawing?.fps ? `${Math.round(drawing.fps)} frames a second` : 'Not timed yet';
  return [
    ['Renderer', renderer],
    ['Level', drawing ? LEVELS[drawing.level] + (isAuto ? ', on Auto' : '') : UNKNOWN],
    ['Resolution', drawing ? `${drawing.width} × ${drawing.height}` : UNKNOWN],
    ['Frame rate', rate],
  ];
}

/** What the game is drawn with, and how well it last ran. */
export function GraphicsReport(): ReactElement {
  const [graphics] = useState(() => useStage.getState().graphics ?? probeGraphics());
  const failure = useStage((stage) => stage.failure);
  const facts = factsOf(graphics?.renderer ?? 'No WebGL 2', useDrawing(), useQualityChoice() === 'auto');
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    const lines = [
      ...facts.map((fact) => fact.join(': ')),
      `Window: ${innerWidth} × ${innerHeight} at ${devicePixelRatio}`,
      `Browser: ${navigator.userAgent}`,
      ...(failure ? [`3D stopped: ${failure}`] : []),
    ];
    try {
      await navigator.clipboard.writeText(lines.join('\n'));
      setOutcome('Copied, with the window’s size and the browser’s name.');
    } catch {
      setOutcome('The browser refused the clipboard. Select the lines above and copy them.');
    }
  }

  return (
    <fieldset className={styles.choice}>
      <legend className="label aqua">This device</legend>
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <button className="capsule" onClick={() => void copy()}>
        Copy for a bug report
      </button>
      <p aria-live="polite">{outcome}</p>
    </fieldset>
  );
}
