import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { RIPPLES_SIDE } from '@/render/environment/underwater/medium/ripples';
import { Shafts } from '@/render/environment/underwater/medium/Shafts';

test('each bearing holds the pattern where the nearest cylinder crosses it', () => {
  // The pattern rises with x, and half as fast with z.
  const ripples = new Uint8ClampedArray(4 * RIPPLES_SIDE ** 2).map(
    (_, at) => 0.5 * ((at >> 2) % RIPPLES_SIDE) + 0.25 * Math.floor((at >> 2) / RIPPLES_SIDE),
  );
  const shafts = new Shafts(ripples);
  shafts.follow(new Vector3(-128, -5, -128), {
    uMoonward: { value: new Vector3(0, 1, 0) },
    uPattern: { value: { x: 80, y: RIPPLES_SIDE } },
    uShafts: { value: new Vector3(1, 1, 1) },
    uWaterTime: { value: 0 },
  });
  const { data, width } = shafts.texture.image;
  for (let angle = 0.1; angle < 6.2; angle += 0.4) {
    const [x, z] = [Math.cos(angle), Math.sin(angle)];
    // As the shader finds it.
    const eastward = x / (Math.abs(x) + Math.abs(z));
    const bearing = Math.floor((width * (z < 0 ? 3 + eastward : 1 - eastward)) / 4);
    expect(Math.abs(data[4 * bearing] - (96 + 40 * x + 20 * z))).toBeLessThan(1.5);
  }
});
