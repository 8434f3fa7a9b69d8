import type { Mesh } from 'three';
import type { Quality } from '@/render/core/quality';
import { meshOf } from '../materials';
import { addSheet, type Paint, sceneryBuilder } from '../shapes/sheets';
import { hullAtHeight, onSide } from './lines';

const FOAM: Paint = { colour: [0.1, 0.2, 0.23], figure: 0 };
/** From inside the planking outward: metres from the waterline, and the shares of foam and shade there. */
const BANDS = [
  [-0.08, 1.3, 1],
  [0.04, 0.95, 0.6],
  [0.1, 0.45, 0.4],
  [0.32, 0, 0],
] as const;

/** The line of small foam where the water meets the hull, without which the skiff seems to hover over a clear bed. */
export function createLapping(stations: number, quality: Quality): Mesh {
  const builder = sceneryBuilder();
  addSheet(builder, 2 * stations + 2, BANDS.length - 1, FOAM, ({ at, grain }, u, v) => {
    const [out, foam, shade] = BANDS[Math.round(v * (BANDS.length - 1))];
    // Round from the middle of the transom to the stem, and back down the other side.
    const station = stations - Math.abs(Math.round(u * (2 * stations + 2)) - stations - 1);
    const along = Math.max(station, 0) / stations;
    at.copy(hullAtHeight(along, 0));
    at.set(station < 0 ? 0 : at.x + out * (1 - along ** 8), 0, at.z - out * (2 * along - 1) ** 3);
    onSide(Math.sign(u - 0.5), at);
    grain.set(foam, shade);
  });
  return meshOf('foam', builder, quality);
}
