import { createContext, use } from 'react';
import type { Governor } from '@/render/core/Governor';
import type { Lockstep } from '@/render/core/Lockstep';
import type { Quality } from '@/render/core/quality';

interface Disposable {
  dispose(): void;
}

type Build<Kept> = (quality: Quality) => Kept;

/** What lasts as long as one Canvas does. */
export interface CanvasScope {
  quality: Quality;
  lockstep: Lockstep;
  /** Null when the address has fixed the picture. */
  governor: Governor | null;
  kept: Map<string, Disposable>;
}

export const CanvasContext = createContext<CanvasScope | null>(null);

export function useScope(): CanvasScope {
  const scope = use(CanvasContext);
  if (!scope) throw new Error('A scene must be mounted inside SceneCanvas.');
  return scope;
}

/** Builds a render object once for a Canvas, so that coming back to a page bakes and compiles nothing. */
export function keep<Kept extends Disposable>(
  { quality, kept }: CanvasScope,
  name: string,
  build: Build<Kept>,
): Kept {
  if (!kept.has(name)) kept.set(name, build(quality));
  return kept.get(name) as Kept;
}

export const useKept = <Kept extends Disposable>(name: string, build: Build<Kept>): Kept =>
  keep(useScope(), name, build);
