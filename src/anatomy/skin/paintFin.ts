import { bell } from '@/maths/curves';
import { clamp, fract, lerp, smoothstep } from '@/maths/scalar';
import type { Body } from '../Body';
import { notchOf, raysOf, TAIL_BASE } from '../finShape';
import { cloud, hash, noise } from '../noise';
import type { Fin, FinSlot, Form } from '../types';
import type { Atlas } from './Atlas';
import { type Rgb, rgb, shadingOf } from './color';
import { locateOnFin } from './locate';
import { layersOf, painterOf } from './marks';
import { ScaleCover } from './ScaleCover';
import { Texel } from './Texel';

/** Where one column of texels lies among the rays. */
interface Among {
  phase: number;
  index: number;
  /** 0 on a ray and 1 midway between two. */
  offRay: number;
}

/** The half width of a ray, as a share of the way to the middle of its membrane, at its root and its tip. */
const RAY_WIDTH = { spine: [0.24, 0.1], soft: [0.42, 0.17] } as const;

/** A fin with no colour of its own takes the upper flank's. */
export const finColorOf = ({ skin }: Form, fin: Fin): string =>
  fin.color ?? skin.shading[Math.min(1, skin.shading.length - 1)][1];

/** How far along its length the membrane reaches. */
function membraneReach(fin: Fin, { offRay, index }: Among): number {
  let cut = offRay * offRay;
  if (fin.vane) cut = clamp(offRay / (fin.vane * 1.7)) ** 3;
  else if (fin.spiny) cut = smoothstep(0, 0.85, offRay) ** 0.75;
  return 0.995 - notchOf(fin) * cut - 0.02 * hash(index, 5) ** 3;
}

/** Spines taper to a point; soft rays are jointed and fork halfway out. */
function paintRays(texel: Texel, fin: Fin, { phase, index, offRay }: Among, along: number): void {
  const fork = fin.spiny ? 0 : 0.42 * smoothstep(0.35, 0.95, along);
  const width = fin.spiny ? RAY_WIDTH.spine : RAY_WIDTH.soft;
  const bone = bell((offRay - fork) / lerp(width[0], width[1], along));
  const joints = fin.spiny ? 1 : 0.93 + 0.07 * Math.sin(texel.arc * 9 + index * 2);
  const exposed = smoothstep(0.05, 0.3, along - (fin.lobe ?? 0));
  const streak = noise(phase * 2.3, texel.arc * 0.22) - 0.5;
  const pepper = smoothstep(0.6, 0.9, noise(phase * 5, texel.arc * 3.5));
  texel.shade(lerp(1, lerp(0.84, 1.1 * joints, bone), exposed) * (0.93 + 0.14 * hash(index, 1)));
  texel.shade(1 + exposed * (0.26 * streak - 0.14 * pepper));
  texel.height += 0.045 * bone * exposed;
  texel.glow = Math.max(texel.glow, (fin.glow ?? 0) * along * (0.25 + 0.75 * bone));
  const membrane = lerp(1, fin.opacity ?? 0.55, smoothstep(0.05, 0.7, along - (fin.lobe ?? 0)));
  texel.alpha = lerp(membrane * (1 + 0.3 * streak), lerp(1, 0.85, along), bone);
}

/** The colour of the body, marks and all, where each ray leaves it. */
function fleshUnder(body: Body, fin: Fin): (across: number) => Rgb {
  const shading = shadingOf(body.form.skin.shading);
  // Spots and mottling would be drawn out into streaks.
  const broad = body.form.marks.filter(({ kind }) => kind === 'wash' || kind === 'blotch' || kind === 'line');
  const paintMarks = painterOf(layersOf(broad));
  const probe = new Texel();
  return (across) => {
    probe.x = fin.x ? lerp(...fin.x, across) : TAIL_BASE;
    probe.level = lerp(...fin.level, across) * 0.9;
    probe.levelSpan = body.ringAt(probe.x).halfDepth;
    probe.arc = probe.level * probe.levelSpan;
    probe.tint(shading(probe.level));
    paintMarks(probe);
    return [probe.red, probe.green, probe.blue];
  };
}

export function paintFin(atlas: Atlas, body: Body, slot: FinSlot, fin: Fin): void {
  const { skin, scales } = body.form;
  const color = finColorOf(body.form, fin);
  const [rootColor, tipColor, edgeColor] = [color, fin.tip ?? color, fin.leadingEdge ?? color].map(rgb);
  const fleshAt = fleshUnder(body, fin);
  const paintMarks = painterOf(layersOf(fin.marks));
  const rayAt = raysOf(body, fin);
  const cover = fin.lobe && scales && new ScaleCover(scales, atlas.width);
  // The body's colour is carried into the fin, which hides the joint.
  const fleshEnd = fin.lobe ? fin.lobe + 0.1 : slot === 'tail' ? 0.45 : 0.2;
  const fleshStart = fin.lobe ?? (slot === 'tail' ? 0.1 : 0);
  const fleshCover = slot === 'tail' || fin.lobe ? 0.9 : 0.7;
  const rootShade = fin.fleshy || slot === 'tail' ? 1 : 0.84;

  atlas.paint(slot, (across) => {
    const ray = rayAt(across);
    const phase = across * (fin.rays - 0.7) + 0.35;
    const among = { phase, index: Math.floor(phase), offRay: Math.abs(fract(phase) - 0.5) * 2 };
    const reach = membraneReach(fin, among);
    const fleshColor = fleshAt(across);
    // A pectoral's long, leading ray is its last when it is drawn from the top of its base down.
    const fromEdge = fin.paired && fin.length[0] < (fin.length.at(-1) ?? 0) ? 1 - across : across;
    const leading = fin.leadingEdge ? smoothstep(0.17, 0.11, fromEdge) : 0;

    return (texel, along) => {
      const { x, y } = locateOnFin(texel, slot, ray, along);
      if (fin.vane) texel.arc += along * 7 * hash(among.index, 9);
      texel.spanU = fin.rays * 0.9;
      texel.spanV = Math.max(ray.length, 1);
      texel.metal = fin.fleshy ? skin.metal * 0.4 : 0.1;
      texel.tint(rootColor);
      texel.tint(tipColor, smoothstep(0.35, 0.95, along));
      const flesh = smoothstep(fleshEnd, fleshStart, along);
      texel.tint(fleshColor, flesh * fleshCover);
      texel.shade(lerp(rootShade, 1, smoothstep(0.1, 0.4, along)));
      paintMarks(texel);
      texel.tint(edgeColor, leading * smoothstep(0, 0.15, along));
      texel.shade(0.82 + 0.36 * cloud(x * 0.4, y * 0.4 + 50));
      if (cover) {
        cover.find(texel.arc * 0.6, across * 5);
        cover.paint(texel, flesh);
      }
      if (fin.fleshy) {
        texel.shade(1 - 0.07 * among.offRay * along);
        texel.height -= 0.01 * among.offRay * along;
        texel.glow = Math.max(texel.glow, (fin.glow ?? 0) * along * along);
        return;
      }
      paintRays(texel, fin, among, along);
      texel.alpha = Math.max(texel.alpha, leading, texel.glow) * smoothstep(reach, reach - 0.015, along);
    };
  });
}
