import { useHud } from '@/play/view/hud';
import { useRelics } from '@/play/stores/relics';
import { useWispAnswer } from '@/play/stores/wispAnswer';
import { useProgress } from '@/save/progress';
import { useSettings } from '@/save/settings';
import { usePrompts } from '../controls/prompts';
import type { Situation } from './situation';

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
