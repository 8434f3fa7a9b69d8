import type { Graphics } from '@/play/stores/graphics';
import type { Terms } from '@/render/core/Governor';
import { paceAt, SOFTEST, type Pace } from '@/render/core/pace';
import { isBelow, type QualityLevel } from '@/render/core/quality';
import { noteInSettings, useSettings } from '@/save/settings';

export type Choice = QualityLevel | 'auto';

/** How a Canvas starts, and how it may adapt. */
export interface Plan {
  start: Pace;
  terms: Terms;
}

/** A player who has picked a level wants its picture, which is softened only to stay playable. */
const AIM = { auto: 60, chosen: 30 };
/** A device that had to come down a level is not tried higher for three days. */
const HELD_DOWN_MS = 3 * 24 * 3600 * 1000;

/** What Auto has found for this renderer, or else its first guess. */
function found({ renderer, software, handheld }: Graphics): Pace & { fellAt: number } {
  // It would only spend its first seconds finding that it must come down to this.
  if (software) return { ...paceAt('low', SOFTEST), fellAt: 0 };
  const known = useSettings.getState().foundPace;
  if (known?.renderer === renderer) return { ...paceAt(known.level, known.step), fellAt: known.fellAt };
  return { ...paceAt(handheld ? 'medium' : 'high'), fellAt: 0 };
}

/** No level above `most` is used. */
export function planFor(graphics: Graphics, choice: Choice, most: QualityLevel): Plan {
  const isAuto = choice === 'auto';
  const { level, step, fellAt } = isAuto ? found(graphics) : { ...paceAt(choice), fellAt: 0 };
  const isFree = !graphics.software && isBelow(level, most) && Date.now() - fellAt > HELD_DOWN_MS;
  return {
    start: isBelow(most, level) ? paceAt(most) : paceAt(level, step),
    terms: { aim: isAuto ? AIM.auto : AIM.chosen, mayFall: isAuto, mayRise: isAuto && isFree },
  };
}

/** Keeps what Auto has found, for the next Canvas and the next visit. */
export function remember(graphics: Graphics, pace: Pace): void {
  const known = found(graphics);
  const level = pace.wanted;
  const step = level === pace.level ? Math.min(pace.step, SOFTEST) : 0;
  if (graphics.software || (level === known.level && step === known.step)) return;
  const fellAt = isBelow(level, known.level) ? Date.now() : known.fellAt;
  noteInSettings({ foundPace: { renderer: graphics.renderer, level, step, fellAt } });
}
