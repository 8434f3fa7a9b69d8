import { BufferGeometry, Float32BufferAttribute, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Fall, ShoreLook } from '@/render/environment/lake/looks/types';
import { wrapBearing } from './panoramaSpace';

/** A sheet in degrees of bearing and elevation, wide enough for the fall and for the spray at its foot. */
function createSheet({ bearing, width, top }: Fall): BufferGeometry {
  const centre = wrapBearing(bearing);
  const sheet = new PlaneGeometry(2 * width + 0.5 * top, top + 0.5, 8, 6).translate(centre, top / 2, 0);
  const traits = Array.from({ length: sheet.attributes.position.count }, () => [centre, width, top]).flat();
  return sheet.setAttribute('trait', new Float32BufferAttribute(traits, 3));
}

export function createFalls({ ridges }: ShoreLook): BufferGeometry {
  const sheets = ridges.flatMap(({ falls = [] }) => falls.map(createSheet));
  return sheets.length > 0
    ? mergeGeometries(sheets)
    : new BufferGeometry().setAttribute('position', new Float32BufferAttribute([], 3));
}
