import type { ReactElement } from 'react';
import { hasBell, hasKnife } from '@/game/altars/carvings';
import { useProgress } from '@/save/progress';
import styles from './ControlsList.module.css';
import { usePrompts, type Prompts } from './prompts';

type Row = [control: string, does: string];

const touchRows = ({ toggles }: Prompts): Row[] => [
  ['Tap CAST', 'Cast; hold to aim farther'],
  ['Tap TWITCH', toggles ? 'Twitch; hold to start or stop winding' : 'Twitch the lure; hold to wind it up'],
  ['Slide on it', 'Swim the lure, or lean'],
  ['Tap STRIKE', 'Set the hook at the bite'],
  toggles ? ['Tap REEL', 'Start or stop the reel'] : ['Hold REEL', 'Reel; let go to ease off'],
  ['Joystick', 'Steer, swim the lure, or lean'],
  ['Tap the water', 'Go there'],
  ['Tap the Wisp', 'Ask it, or follow it'],
];

const buttonRows = ({ device, fish, steer, context, release, ask, follow, pause }: Prompts): Row[] => [
  [fish, 'Cast, twitch, strike; hold to reel'],
  [device === 'gamepad' ? 'Stick' : steer, 'Steer, swim the lure, or lean'],
  device === 'gamepad' ? ['D-pad, A', 'Work menus'] : ['Mouse', 'Click to go; point to swim or lean'],
  [context, 'Bring in; skiff, dock, anchor, altar'],
  [release, 'Release a catch'],
  [`${ask}, ${follow}`, 'Ask, follow the Wisp'],
  [pause, 'Pause'],
];

function relicRows({ device, cut, bell }: Prompts, woken: readonly number[] = []): Row[] {
  const kit = { altars: new Set(woken) };
  const rows: Row[] = [];
  if (hasKnife(kit))
    rows.push([device === 'touch' ? 'Tap the Knife twice' : `${cut}, twice`, 'Cut the line']);
  if (hasBell(kit)) rows.push([device === 'touch' ? 'Tap the Bell' : bell, 'Bring or end midnight']);
  return rows;
}

export function ControlsList(): ReactElement {
  const prompts = usePrompts();
  const altars = useProgress(({ progress }) => progress.altars);
  const rows = [
    ...(prompts.device === 'touch' ? touchRows : buttonRows)(prompts),
    ...relicRows(prompts, altars),
  ];
  return (
    <dl className={styles.list}>
      {rows.map(([control, does]) => (
        <div key={control}>
          <dt>{control}</dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
