import { Color } from 'three';

/** How a surface takes the light. glsl/toon.glsl numbers them alike. */
export const FINISH = { skin: 0, cloth: 1, hair: 2, lacquer: 3, metal: 4, gem: 5, lining: 6 } as const;
export type Finish = keyof typeof FINISH;

export const PALETTE = {
  skin: '#fbe0d0',
  skinInShade: '#d9a9a6',
  flush: '#f0a898',
  pearl: '#e4ecec',
  navy: '#24455f',
  undersuit: '#28354a',
  leather: '#3d3038',
  sash: '#46b3ad',
  lining: '#3095a2',
  gold: '#ecd09a',
  aqua: '#7fe3d4',
  hairRoot: '#8198b8',
  hair: '#e8f1fb',
} as const;

const parsed = new Map<string, Color>();

/** A colour of one's own to change. It is asked for at every vertex, so each string is parsed once. */
export function tone(colour: string, brightness = 1): Color {
  const known = parsed.get(colour) ?? new Color(colour);
  parsed.set(colour, known);
  return known.clone().multiplyScalar(brightness);
}

/** Where each painted fabric lies in the atlas, as shares of its size. */
export const FABRIC = {
  cape: { left: 0, top: 0, width: 0.49, height: 1 },
  robe: { left: 0.51, top: 0, width: 0.49, height: 0.6 },
  lamellar: { left: 0.51, top: 0.62, width: 0.49, height: 0.05 },
  breastplate: { left: 0.51, top: 0.69, width: 0.49, height: 0.24 },
  plain: { left: 0.51, top: 0.95, width: 0.49, height: 0.05 },
} as const;
export type Fabric = keyof typeof FABRIC;

export function fabricUv(fabric: Fabric, u: number, v: number): [number, number] {
  const { left, top, width, height } = FABRIC[fabric];
  return [left + u * width, 1 - top - v * height];
}
