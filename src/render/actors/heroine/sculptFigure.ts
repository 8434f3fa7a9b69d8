import type { Quality, QualityLevel } from '@/render/core/quality';
import { yieldToMain } from '@/render/core/Stage';
import { PARTS } from './parts';
import { figureDraft, finishFigure } from './sculpt/surfaces';

export const DETAIL: Record<QualityLevel, number> = { high: 1, medium: 0.86, low: 0.72 };

/** Her meshes, a part to a slice. */
export async function sculptFigure({ level }: Quality): Promise<ReturnType<typeof finishFigure>> {
  const draft = figureDraft(DETAIL[level]);
  for (const part of PARTS) {
    await yieldToMain();
    part(draft);
  }
  return finishFigure(draft);
}
