import type { Move } from '@/catalogue/types';
import type { Fight, LossCause } from '@/game/fight/types';
import { pursuerOf } from '@/game/night/types';
import type { World } from '@/game/world';
import type { Settings } from '@/save/settings';
import { LEAN_TIER } from './view/advice';

type Practice = Settings['practice'];

/** What the cue can show. A jump that is too deep to leave the water is a shake of the head. */
export type ShownMove = Move | 'shake';

/** What the cue asks of the player: a move's answer, a turn from cover, or pumping a fish to the skiff. */
export type Skill = ShownMove | 'turn' | 'pump';

/** What the Wisp teaches while a fish rests. */
export type RestLesson =
  'shadow' | 'soft' | 'prize' | 'tow' | 'pump' | 'band' | 'price' | 'cover' | 'chain' | 'dark';

/** Done well this many times, a skill needs no more teaching, and then no more words. */
export const WELL_DONE = { taught: 2, wordless: 24 };

const TOWING = { tier: 6, kg: 40 };

/** When each lesson of the rests first matters. Those that one fish calls for come before those of its water. */
const MATTERS: Record<RestLesson, (fight: Fight, world: World, practice: Practice) => boolean> = {
  shadow: (_, { night }) => pursuerOf(night) !== null,
  soft: ({ soft }) => soft,
  prize: ({ prize }) => prize,
  tow: ({ tier, fish }, { angler }) =>
    tier >= TOWING.tier && fish.weightKg > TOWING.kg && angler.stance === 'aboard',
  pump: () => true,
  band: () => true,
  price: ({ tier }, _, practice) => tier >= LEAN_TIER && timesDone(practice, 'turn') > 0,
  cover: ({ tier }) => tier >= 3,
  chain: ({ pattern }) => pattern.chains > 0,
  dark: ({ tier }) => tier >= 7,
};

const REST_LESSONS = Object.keys(MATTERS) as RestLesson[];

/** What each loss shows to want teaching again. */
export const RETAUGHT: Partial<Record<LossCause, readonly (Skill | RestLesson)[]>> = {
  overwound: ['pump'],
  neglected: ['pump'],
  overleaned: ['price'],
  heldRun: ['run'],
  heldJump: ['jump', 'shake'],
  freedDive: ['dive'],
  freedCharge: ['charge'],
  reachedCover: ['turn'],
  tornMouth: ['soft'],
  taken: ['shadow'],
};

/** Its name among the settings' counts of practice. */
export const practiceKey = (subject: Skill | RestLesson): string => `fight.${subject}`;

export const timesDone = (practice: Practice, subject: Skill | RestLesson): number =>
  practice[practiceKey(subject)] ?? 0;

export const shownMoveOf = ({ move, leaps }: Fight): ShownMove =>
  move === 'jump' && !leaps ? 'shake' : move;

/** The one thing that this fight's rests teach. It is learned by landing fish, so it holds for the whole fight. */
export function restLessonOf(fight: Fight, world: World, practice: Practice): RestLesson | null {
  if (!fight.course) return null;
  const isDue = (lesson: RestLesson): boolean =>
    timesDone(practice, lesson) < WELL_DONE.taught && MATTERS[lesson](fight, world, practice);
  return REST_LESSONS.find(isDue) ?? null;
}
