/** Files a printed bitmap until a reset of the graphics wipes it, so that it is then printed again. */
export function keepBitmap<Key>(
  bitmaps: Map<Key, HTMLCanvasElement>,
  key: Key,
  bitmap: HTMLCanvasElement,
): HTMLCanvasElement {
  bitmaps.set(key, bitmap);
  for (const change of ['contextlost', 'contextrestored'])
    bitmap.addEventListener(change, () => bitmaps.get(key) === bitmap && bitmaps.delete(key));
  return bitmap;
}
