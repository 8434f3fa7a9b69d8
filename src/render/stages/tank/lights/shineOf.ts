import { Color } from 'three';
import { formOf } from '@/anatomy/form';
import type { Resident } from '@/play/stores/gallery';

/** The strength of each source of light. */
const STRENGTH = { organ: 1, curse: 0.4, eyes: 0.45 };
const CURSE = '#c8407c';

export interface Shine {
  color: Color;
  strength: number;
}

/** The light that a fish gives, from its anatomy: a lamp, a lure or photophores, or else eyeshine, or a curse. */
export function shineOf({ species, fish }: Resident): Shine | null {
  const { attachments, marks, eye } = formOf(species.id);
  const organ =
    attachments
      .map((part) => (part.kind === 'lamp' ? part.color : part.kind === 'tendril' && part.bulb?.color))
      .find(Boolean) || marks.find(({ glow }) => glow)?.color;
  if (organ) return { color: new Color(organ), strength: STRENGTH.organ };
  if (eye.glow) return { color: new Color(eye.iris), strength: STRENGTH.eyes };
  return fish.cursed ? { color: new Color(CURSE), strength: STRENGTH.curse } : null;
}
