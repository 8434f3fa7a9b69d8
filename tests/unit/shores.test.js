import { describe, expect, it } from 'vitest';
import { bendShore, SHORES } from '@/pages/landing/shores';

const bearing = ([x0, y0], [x1, y1]) => (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;

describe.each(Object.entries(SHORES))('the %s shore', (_, shape) => {
  it.each([-1, 0, 1])('has no corner at a flex of %d', (flex) => {
    for (const edge of [shape.crest, shape.underside, shape.wake]) {
      const points = bendShore(shape, edge, flex);
      for (let joint = 3; joint < points.length - 1; joint += 3) {
        const [before, at, after] = points.slice(joint - 1, joint + 2);
        expect(Math.abs(bearing(before, at) - bearing(at, after))).toBeLessThan(3);
      }
    }
  });

  it('bends as it scrolls by', () => {
    const moved = bendShore(shape, shape.crest, 1).map(([, y], index) => Math.abs(y - shape.crest[index][1]));
    expect(Math.max(...moved)).toBeGreaterThan(shape.sway / 2);
  });
});
