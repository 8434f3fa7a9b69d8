import type { Fight } from '@/game/fight/types';
import { fightOf } from '@/game/line/state';
import type { GameEvent, World } from '@/game/world';
import { noteInSettings, useSettings } from '@/save/settings';
import { practiceKey, restLessonOf, RETAUGHT, shownMoveOf, type RestLesson } from './fightLessons';
import type { Session } from './Session';

/** The water whose current is the first that the player must swim against. */
export const CURRENT_TIER = 2;

/** A move is well answered if it had the wrong answer for no longer than this. */
const FUMBLE_SECONDS = 0.2;

function note(lesson: string, count = (useSettings.getState().practice[lesson] ?? 0) + 1): void {
  noteInSettings({ practice: { ...useSettings.getState().practice, [lesson]: count } });
}

function noteDescent(event: GameEvent, world: World): void {
  if (event.kind === 'nip') note('nip');
  if (event.kind === 'refused' && event.refusal.why === 'scared') note('nip', 0);
  const fish = fightOf(world)?.fish;
  if (event.kind !== 'hooked' || !fish || world.encounter) return;
  note('hooked');
  if (fish.picky) note(fish.species.appetite);
  if (world.water.tier === CURRENT_TIER) note('current');
}

/** Counts what the player does well in one fight. What the assist has had a hand in counts for nothing. */
class FightPractice {
  /** The move that is waiting to be judged, and the seconds that had been fumbled before it. */
  private told: { key: string; fumbled: number } | null = null;
  private lesson: RestLesson | null = null;

  constructor(private readonly fight: Fight) {}

  hear(event: GameEvent, world: World): void {
    const { fight } = this;
    if (fight.assisted) return;
    if (event.kind === 'tell' || event.kind === 'landed') this.judgeMove();
    if (event.kind === 'tell') this.told = { key: practiceKey(shownMoveOf(fight)), fumbled: fight.fumbled };
    if (event.kind === 'hooked') this.lesson = restLessonOf(fight, world, useSettings.getState().practice);
    if (event.kind === 'turned' && event.fromCover) note(practiceKey('turn'));
    if (event.kind === 'landed')
      for (const subject of new Set(['pump', this.lesson ?? 'pump'] as const)) note(practiceKey(subject));
    if (event.kind === 'lost')
      for (const subject of RETAUGHT[event.cause] ?? []) note(practiceKey(subject), 0);
  }

  private judgeMove(): void {
    if (this.told && this.fight.fumbled - this.told.fumbled <= FUMBLE_SECONDS) note(this.told.key);
    this.told = null;
  }
}

/** Counts what the player has met and done, by which the Wisp falls silent, until the returned function is called. */
export function keepPractice(session: Session): () => void {
  const begin = (fight = fightOf(session.world)): FightPractice | null => fight && new FightPractice(fight);
  let practice = begin();
  return session.onEvent((event) => {
    noteDescent(event, session.world);
    if (event.kind === 'hooked') practice = begin();
    practice?.hear(event, session.world);
  });
}
