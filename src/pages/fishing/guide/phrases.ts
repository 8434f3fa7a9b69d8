import type { Prompts } from '../controls/prompts';

export type Phrases = Record<
  | 'cast'
  | 'strike'
  | 'press'
  | 'twitch'
  | 'wind'
  | 'sink'
  | 'swim'
  | 'hold'
  | 'release'
  | 'lean'
  | 'leanLeft'
  | 'leanRight'
  | 'steer'
  | 'board'
  | 'aim'
  | 'climb'
  | 'ring'
  | 'cut',
  string
>;

const TOUCH: Phrases = {
  cast: 'Tap CAST to throw the lure',
  strike: 'Tap STRIKE now',
  press: 'tap STRIKE',
  twitch: 'tap',
  wind: 'hold',
  sink: 'let go',
  swim: 'Swim the lure with the joystick',
  hold: 'hold REEL',
  release: 'let go of REEL',
  lean: 'Lean with the joystick, or slide on REEL',
  leanLeft: 'slide left on REEL',
  leanRight: 'slide right on REEL',
  steer: 'Tap the water to steer',
  board: 'Tap Board skiff',
  aim: 'Hold CAST',
  climb: 'Tap Climb to the altar',
  ring: 'tap Ring the Bell',
  cut: 'tap Cut the line twice',
};

const pressed = ({ fish, steer, swim, leanLeft, leanRight, context, bell, cut }: Prompts): Phrases => ({
  cast: `Press ${fish} to cast`,
  strike: `Press ${fish} now`,
  press: `press ${fish}`,
  twitch: `tap ${fish}`,
  wind: `hold ${fish}`,
  sink: 'let go',
  swim: `Swim the lure with ${swim}`,
  hold: `hold ${fish}`,
  release: `let go of ${fish}`,
  lean: `Lean with ${swim}`,
  leanLeft,
  leanRight,
  steer: `Steer with ${steer}`,
  board: `Press ${context} to board the skiff`,
  aim: `Hold ${fish}`,
  climb: `Press ${context} to climb`,
  ring: `ring the Bell with ${bell}`,
  cut: `press ${cut} twice`,
});

const MOUSE: Partial<Phrases> = {
  strike: 'Click now',
  press: 'click',
  twitch: 'click',
  wind: 'hold the click',
  swim: 'Point to one side to swim the lure',
  hold: 'hold the click',
  release: 'let go',
  lean: 'Point to one side to lean',
  leanLeft: 'move the pointer far to its left',
  leanRight: 'move the pointer far to its right',
};

const TOGGLED: Partial<Phrases> = {
  wind: 'press long',
  sink: 'press long again',
  hold: 'keep the reel running',
  release: 'stop the reel',
};

/** What to tell her to do, in terms of the controls that she has. */
export function phrasesFor(prompts: Prompts): Phrases {
  const phrases = prompts.device === 'touch' ? TOUCH : pressed(prompts);
  return { ...phrases, ...(prompts.mouse && MOUSE), ...(prompts.toggles && TOGGLED) };
}
