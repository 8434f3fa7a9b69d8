import { useInputDevice, useMouseInHand, type InputDevice } from '@/play/input/inputDevice';
import { useKeyNames } from '@/play/input/keyNames';
import { useSettings } from '@/save/settings';

/** The names of the controls that she has in her hands, and how she has set the reel to work. */
export interface Prompts extends Record<
  | 'fish'
  | 'steer'
  | 'swim'
  | 'leanLeft'
  | 'leanRight'
  | 'context'
  | 'release'
  | 'follow'
  | 'ask'
  | 'bell'
  | 'cut'
  | 'pause',
  string
> {
  device: InputDevice;
  /** The latest press was a mouse's. */
  mouse: boolean;
  toggles: boolean;
  assisted: boolean;
}

const GAMEPAD = {
  fish: 'RT',
  steer: 'the left stick',
  swim: 'the left stick',
  leanLeft: 'push the stick left',
  leanRight: 'push the stick right',
  context: 'X',
  release: 'Y',
  follow: 'LB',
  ask: 'RB',
  bell: 'Back',
  cut: 'RS',
  pause: 'Start',
};

export function usePrompts(): Prompts {
  const device = useInputDevice();
  const mouse = useMouseInHand();
  const { up, left, down, right, ...keys } = useKeyNames();
  const toggles = useSettings(({ reel }) => reel === 'toggle');
  const assisted = useSettings(({ assist }) => assist === 'on');
  const steering = [up, left, down, right];
  const steer = steering.join(steering.every((name) => name.length === 1) ? '' : ', ');
  return {
    device,
    mouse,
    toggles,
    assisted,
    ...(device === 'gamepad'
      ? GAMEPAD
      : {
          ...keys,
          steer,
          swim: `${left} and ${right}`,
          leanLeft: `hold ${left}`,
          leanRight: `hold ${right}`,
          pause: 'Esc',
        }),
  };
}

/** One press of the button with a line out, in a word. */
export const pressName = ({ device, mouse, fish }: Prompts): string =>
  device === 'touch' ? 'tap' : mouse ? 'click' : fish;
