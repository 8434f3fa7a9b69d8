import { smoothstep } from '@/maths/scalar';
import type { Mark, MarkKind, MarkSettings } from '../markTypes';
import { rgb } from './color';
import { PATTERNS } from './patterns';
import type { Coverage } from './patterns/pattern';
import type { Texel } from './Texel';

/** One coat of one colour. */
export interface Layer {
  color: string;
  opacity: number;
  glow: number;
  /** Whether its edges are so gentle that a drawing should blur them. */
  hazy: boolean;
  coverage: Coverage;
}

const patternOf = <Kind extends MarkKind>(kind: Kind, settings: MarkSettings[Kind], rim: boolean): Coverage =>
  PATTERNS[kind](settings, rim);

function rimOf(mark: Mark): { color?: string; opacity: number } {
  if ('halo' in mark) return { color: mark.halo, opacity: mark.kind === 'spots' ? 0.45 : 0.8 };
  if ('ring' in mark) return { color: mark.ring, opacity: 1 };
  return { color: 'outline' in mark ? mark.outline : undefined, opacity: 1 };
}

function windowed(mark: Mark, rim: boolean): Coverage {
  const pattern = patternOf(mark.kind, mark, rim);
  const { fade = 0.12, x: [front, rear] = [-999, 999], level: [low, high] = [-9, 9] } = mark;
  return (texel) => {
    const inLevel = Math.min(texel.level - low, high - texel.level);
    const inX = Math.min(texel.x - front, rear - texel.x);
    if (inLevel <= -fade || inX <= -2) return 0;
    return smoothstep(-fade, fade, inLevel) * smoothstep(-2, 2, inX) * pattern(texel);
  };
}

export function layersOf(marks: readonly Mark[] = []): Layer[] {
  return marks.flatMap((mark) => {
    const { color, opacity = 1, glow = 0, fade = 0.12 } = mark;
    const hazy =
      (mark.kind === 'wash' && fade > 0.07) || (mark.kind === 'blotch' && !mark.crisp && !mark.ring);
    const own = { color, opacity, glow, hazy, coverage: windowed(mark, false) };
    const rim = rimOf(mark);
    return rim.color
      ? [
          { color: rim.color, opacity: opacity * rim.opacity, glow: 0, hazy, coverage: windowed(mark, true) },
          own,
        ]
      : [own];
  });
}

export function painterOf(layers: readonly Layer[]): (texel: Texel) => void {
  const coats = layers.map(({ color, opacity, glow, coverage }) => ({
    color: rgb(color),
    opacity,
    glow,
    coverage,
  }));
  return (texel) => {
    for (const { color, opacity, glow, coverage } of coats) {
      const amount = opacity * coverage(texel);
      if (amount < 0.004) continue;
      texel.tint(color, amount);
      texel.metal *= 1 - 0.5 * amount;
      texel.glow += (glow - texel.glow) * amount;
    }
  };
}
