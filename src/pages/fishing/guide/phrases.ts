import type { Prompts } from '../controls/prompts';

export type Phrases = Record<
  'cast' | 'strike' | 'hold' | 'release' | 'steer' | 'board' | 'aim' | 'climb' | 'ring' | 'cut',
  string
>;

const TOUCH: Phrases = {
  cast: 'Tap CAST to throw the lure',
  strike: 'Tap STRIKE now',
  hold: 'hold REEL',
  release: 'let go of REEL',
  steer: 'Tap the water to steer',
  board: 'Tap Board skiff',
  aim: 'Hold CAST',
  climb: 'Tap Climb to the altar',
  ring: 'tap Ring the Bell',
  cut: 'tap Cut the line twice',
};

const pressed = ({ fish, steer, context, bell, cut }: Prompts): Phrases => ({
  cast: `Press ${fish} to cast`,
  strike: `Press ${fish} now`,
  hold: `hold ${fish}`,
  release: `let go of ${fish}`,
  steer: `Steer with ${steer}`,
  board: `Press ${context} to board the skiff`,
  aim: `Hold ${fish}`,
  climb: `Press ${context} to climb`,
  ring: `ring the Bell with ${bell}`,
  cut: `press ${cut} twice`,
});

/** What to tell her to do, in terms of the controls that she has. */
export function phrasesFor(prompts: Prompts): Phrases {
  const phrases = prompts.device === 'touch' ? TOUCH : pressed(prompts);
  return prompts.toggles ? { ...phrases, hold: 'keep the reel running', release: 'stop the reel' } : phrases;
}
