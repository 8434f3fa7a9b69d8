import { lerp, smoothstep } from '@/maths/scalar';
import type { Body } from '../Body';
import { raysOf } from '../finShape';
import { cloud, hash } from '../noise';
import type { Fin, FinSlot, Form } from '../types';
import type { Atlas } from './Atlas';
import { rgb } from './color';
import { type Among, amongRays, membraneReach, paintRays } from './finRays';
import { fleshOf, fleshUnder } from './finRoot';
import { locateOnFin } from './locate';
import { layersOf, painterOf } from './marks';
import { ScaleCover } from './ScaleCover';
import type { Texel } from './Texel';

// In body units.
const RAY_SPACING = 0.9;
/** The marks on each vane slide along it by up to this much, so that they do not line up. */
const VANE_SLIDE = 7;

const MEMBRANE_METAL = 0.1;
/** A share of the body's. */
const FLESHY_METAL = 0.4;
/** A membrane lies in the body's shadow at its root. */
const ROOT_SHADE = 0.84;
/** A share of a ray's length. */
const EDGE_BLUR = 0.015;
/** A tear is steep, so it is blurred over about a texel across the fin. It smoulders for this share of its depth. */
const TEAR_BLUR = 5;
const SMOULDER = 0.3;
/** On a lobe: scales to a body unit along it, and scales across it. */
const LOBE_SCALES_ALONG = 0.6;
const LOBE_SCALES_ACROSS = 5;
/** The rays of a fleshy fin show only as furrows. */
const FURROW_SHADE = 0.07;
const FURROW_DEPTH = 0.01;

/** A fin with no colour of its own takes the upper flank's. */
export const finColorOf = ({ skin }: Form, fin: Fin): string =>
  fin.color ?? skin.shading[Math.min(1, skin.shading.length - 1)][1];

/** 1 in the strip that takes the colour of the leading edge. */
function leadingAt({ leadingEdge, paired, length }: Fin, across: number): number {
  // A pectoral's long, leading ray is its last when it is drawn from the top of its base down.
  const fromEdge = paired && length[0] < (length.at(-1) ?? 0) ? 1 - across : across;
  return leadingEdge ? smoothstep(0.17, 0.11, fromEdge) : 0;
}

function paintFurrows(texel: Texel, fin: Fin, { offRay }: Among, along: number): void {
  texel.shade(1 - FURROW_SHADE * offRay * along);
  texel.height -= FURROW_DEPTH * offRay * along;
  texel.glow = Math.max(texel.glow, (fin.glow ?? 0) * along * along);
}

/** Lays on a fin's coats in order: its colours, its marks, any scales, and last its rays. */
export function paintFin(atlas: Atlas, body: Body, slot: FinSlot, fin: Fin): void {
  const { skin, scales } = body.form;
  const color = finColorOf(body.form, fin);
  const [rootColor, tipColor, edgeColor] = [color, fin.tip ?? color, fin.leadingEdge ?? color].map(rgb);
  const [fleshCover, fleshFrom, fleshTo] = fleshOf(slot, fin);
  const fleshAt = fleshUnder(body, fin);
  const paintMarks = painterOf(layersOf(fin.marks));
  const rayAt = raysOf(body, fin);
  const cover = fin.lobe && scales && new ScaleCover(scales, atlas.width);
  const rootShade = fin.fleshy || slot === 'tail' ? 1 : ROOT_SHADE;
  const { tatters } = fin;
  const ember = tatters && rgb(tatters.color);
  const edgeBlur = tatters
    ? EDGE_BLUR + (TEAR_BLUR * tatters.depth * tatters.strips) / atlas.width
    : EDGE_BLUR;

  atlas.paint(slot, (across) => {
    const ray = rayAt(across);
    const among = amongRays(fin, across);
    const reach = membraneReach(fin, among);
    const fleshColor = fleshAt(across);
    const leading = leadingAt(fin, across);

    return (texel, along) => {
      const { x, y } = locateOnFin(texel, slot, ray, along);
      if (fin.vane) texel.arc += along * VANE_SLIDE * hash(among.index, 9);
      texel.spanU = fin.rays * RAY_SPACING;
      texel.spanV = Math.max(ray.length, 1);
      texel.metal = fin.fleshy ? skin.metal * FLESHY_METAL : MEMBRANE_METAL;

      const towardTip = smoothstep(0.35, 0.95, along);
      const inFlesh = smoothstep(fleshTo, fleshFrom, along);
      const outOfShadow = smoothstep(0.1, 0.4, along);
      const clearOfBody = smoothstep(0, 0.15, along);
      const clouding = 0.82 + 0.36 * cloud(x * 0.4, y * 0.4 + 50);
      texel.tint(rootColor);
      texel.tint(tipColor, towardTip);
      texel.tint(fleshColor, inFlesh * fleshCover);
      texel.shade(lerp(rootShade, 1, outOfShadow));
      paintMarks(texel);
      texel.tint(edgeColor, leading * clearOfBody);
      texel.shade(clouding);
      if (cover) {
        cover.find(texel.arc * LOBE_SCALES_ALONG, across * LOBE_SCALES_ACROSS);
        cover.paint(texel, inFlesh);
      }

      if (fin.fleshy) return paintFurrows(texel, fin, among, along);
      paintRays(texel, fin, among, along);
      if (tatters && ember) {
        const heat = smoothstep(reach - edgeBlur - SMOULDER * tatters.depth, reach, along);
        texel.tint(ember, heat);
        texel.glow = Math.max(texel.glow, 0.7 * heat);
      }
      texel.alpha = Math.max(texel.alpha, leading, texel.glow) * smoothstep(reach, reach - edgeBlur, along);
    };
  });
}
