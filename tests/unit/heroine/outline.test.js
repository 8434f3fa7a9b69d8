import { expect, it } from 'vitest';
import { PARTS } from '@/render/actors/heroine/parts';
import { figureDraft, finishFigure } from '@/render/actors/heroine/sculpt/surfaces';

const trianglesOf = ({ index }) =>
  Array.from({ length: index.count / 3 }, (_, at) => index.array.subarray(3 * at, 3 * at + 3).join());

it('her ink follows the very triangles that are drawn, so it cannot show through them', () => {
  const draft = figureDraft(1);
  for (const part of PARTS) part(draft);
  const { body, face, hair, ink } = finishFigure(draft);
  const drawn = new Set([body, face, hair].flatMap(trianglesOf));
  const inked = trianglesOf(ink);
  expect(inked.length).toBeGreaterThan(drawn.size / 2);
  expect(inked.filter((triangle) => !drawn.has(triangle))).toHaveLength(0);
});
