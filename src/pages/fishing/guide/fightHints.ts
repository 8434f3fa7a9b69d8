import { timesDone, WELL_DONE, type RestLesson, type ShownMove, type Skill } from '@/play/fightLessons';
import { phrasesFor } from './phrases';
import { isPractised } from './prospects';
import type { Guidance, Situation } from './situation';
import { LOSS_WORDS, sideName } from './words';

const OTHERWISE: Record<ShownMove, string> = {
  run: 'the line snaps',
  jump: 'it throws the hook',
  shake: 'it throws the hook',
  dive: 'it bolts for cover',
  charge: 'the line goes slack',
};

const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

function restWords(lesson: RestLesson, { hud, prompts }: Situation): string {
  const words: Record<RestLesson, string> = {
    pump: `To tire it, ${phrasesFor(prompts).hold}. Ease off before the tension fills.`,
    shadow: 'Land it first. The gold band holds the shadow off.',
    band: 'It tires fastest with the tension in the gold band.',
    price: 'The stripes on the meter are what a turn will cost.',
    cover: `Cover lies to the ${sideName(hud.coverSide)}. A fish that reaches it snags the line.`,
    prize: 'A prize: it will make for cover. Keep tension in hand to turn it.',
    chain: 'Here, one move may lead straight into the next.',
    tow: 'It tows you. The anchor tires it sooner, but it pulls harder.',
    dark: 'In the dark, listen: each move has its own sound.',
    soft: 'A soft mouth: keep under the limit, which falls as it rises.',
  };
  return words[lesson];
}

/** The Wisp's line with a fish on: one lesson at a time, and then silence. */
export function inFight(situation: Situation): Guidance {
  const { hud, progress, prompts, practice } = situation;
  const { move, cue, spared, lesson, heading, coverSide } = hud;
  const say = phrasesFor(prompts);
  const knows = (skill: Skill): boolean => timesDone(practice, skill) >= WELL_DONE.taught;
  if (prompts.assisted) return { words: 'The assist will land it.', learned: isPractised(progress) };
  if (move && cue) {
    // The Leviathan has no cover to make for.
    const otherwise = move === 'dive' && hud.act ? 'the hook works loose' : OTHERWISE[move];
    const answer = { words: `${capitalised(say[cue])}, or ${otherwise}.`, learned: knows(move) };
    if (!answer.learned) return answer;
    if (hud.leanAdvice === 'turn' && !knows('turn'))
      return { words: `To turn it from cover, ${heading > 0 ? say.leanLeft : say.leanRight}.` };
    const isFleeing = move === 'run' && heading === -coverSide;
    if (isFleeing && (lesson === 'cover' || lesson === 'tow'))
      return { words: 'Away from cover: let it go.' };
    return answer;
  }
  if (spared) return { words: `Spared, this once. Next time, ${LOSS_WORDS[spared].advice}.` };
  if (hud.act === 'tow' && hud.isOpening) return { words: `${say.lean}.` };
  if (hud.midnight === 'sounding')
    return { words: `Reel and ease to keep it weak, or ${say.cut}.`, learned: !hud.isOpening };
  return { words: restWords(lesson ?? 'pump', situation), learned: lesson === null };
}
