import { Color, ShaderChunk } from 'three';
import { expect, it } from 'vitest';
import { quickenSrgb } from '@/render/core/quickSrgb';

it("replaces three's sRGB power with roots that stay within half of an 8-bit step", () => {
  quickenSrgb();
  const [, curve] = ShaderChunk.colorspace_pars_fragment.match(
    /sRGBTransferOETF.*?mix\((.*?), value\.rgb \* 12\.92/s,
  );
  expect(curve).not.toContain('pow');
  const encode = new Function('value', 'sqrt', `return ${curve.trim()}`);
  for (let linear = 0.0032; linear <= 1; linear *= 1.05) {
    const exact = new Color(linear, 0, 0).convertLinearToSRGB().r;
    expect(255 * encode({ rgb: linear }, Math.sqrt)).toBeCloseTo(255 * exact, 0);
  }
});
