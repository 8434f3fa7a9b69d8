import { Color, Texture, Vector3, Vector4 } from 'three';
import { expect, test } from 'vitest';
import { packed } from '@/render/core/packed';

const sent = (uniform) => [...uniform.value];

test('colours, vectors and lists of them are sent as their numbers, in order', () => {
  const { colour, place, colours, rings } = packed({
    colour: { value: new Color(0.25, 0.5, 2) },
    place: { value: new Vector3(1, 2, 3) },
    colours: { value: [new Color(1, 2, 3), new Color(4, 5, 6)] },
    rings: { value: [new Vector4(1, 2, 3, 4), new Vector4(5, 6, 7, 8)] },
  });
  expect(colour.value).toEqual(Float32Array.of(0.25, 0.5, 2));
  expect(sent(place)).toEqual([1, 2, 3]);
  expect(sent(colours)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(sent(rings)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a packed uniform follows its original, changed or replaced, in the same array', () => {
  const original = { value: new Vector3() };
  const { place } = packed({ place: original });
  const numbers = place.value;
  original.value.set(1, 2, 3);
  expect(sent(place)).toEqual([1, 2, 3]);
  original.value = new Vector3(4, 5, 6);
  expect(sent(place)).toEqual([4, 5, 6]);
  expect(place.value).toBe(numbers);
});

test('any other uniform is shared as it is', () => {
  for (const value of [0, null, new Texture(), [0.5, 1], new Float32Array(3)]) {
    const uniform = { value };
    expect(packed({ uniform }).uniform).toBe(uniform);
  }
});
