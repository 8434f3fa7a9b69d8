import { useHud } from '@/play/hud';
import { useRelics } from '@/play/relics';
import { useWispAnswer } from '@/play/wisp';
import { useProgress } from '@/save/progress';
import { useSettings } from '@/save/settings';
import { usePrompts } from '../controls/prompts';
import type { Situation } from './guidance';

export function useSituation(): Situation {
  return {
    hud: useHud(),
    progress: useProgress((state) => state.progress),
    prompts: usePrompts(),
    practice: useSettings((settings) => settings.practice),
    lead: useWispAnswer((answer) => answer.lead),
    refusal: useRelics((relics) => relics.refusal),
  };
}
