import { fract, hypot, lerp, smoothstep } from '@/maths/scalar';
import { cellWall } from '../noise';
import type { Form } from '../types';
import { type Layer, layersOf } from './marks';
import type { Texel } from './Texel';

const VERTEBRA = 3.4;
const BACKBONE_LEVEL = 0.16;
const RIB_CAGE_END = 62;

/** 1 inside a shape whose signed distance is given. */
const inside = (distance: number): number => smoothstep(0.1, -0.1, distance);

function skull({ eye, gill }: Form, { x, y, arc, level }: Texel): number {
  const rear = gill.x * (0.97 - 0.3 * level * level);
  const socket = hypot(x - eye.x, y - eye.y) - eye.radius * 1.75;
  const cheek = hypot((x - gill.x * 0.62) / 1.5, y - eye.y + gill.x * 0.2) - gill.x * 0.075;
  const suture = cellWall(x / (gill.x * 0.3), arc / (gill.x * 0.3) + 20, 0.7) * gill.x * 0.3 - 0.1;
  return inside(Math.max(x - rear, -socket, -cheek, -suture));
}

function trunk({ gill }: Form, { x, level, levelSpan }: Texel): number {
  const rise = (level - BACKBONE_LEVEL) * levelSpan;
  const inVertebra = Math.abs(fract(x / VERTEBRA) - 0.5) * 2;
  // A vertebra is a spool, pinched at its waist.
  const spool = Math.max(
    Math.abs(rise) - lerp(1.25, 0.7, x / 100) * (0.65 + 0.5 * inVertebra ** 2),
    (inVertebra - 0.85) * VERTEBRA * 0.5,
  );
  const isRib = rise < 0 && x < RIB_CAGE_END + 4;
  const outward = Math.abs(level - BACKBONE_LEVEL) / (isRib ? 1.08 : rise < 0 ? 0.95 : 0.72);
  const rootX = x - Math.abs(rise) * (isRib ? 0.55 - 0.3 * outward : 0.6);
  const spine =
    Math.abs(fract(rootX / VERTEBRA) - 0.5) * VERTEBRA - (isRib ? 0.55 : 0.42) * (1 - outward ** 3);
  return inside(Math.max(Math.min(spool, spine), gill.x - x));
}

/** Every coat on the body: the form's marks, then its bones if they show. */
export function bodyLayersOf(form: Form): Layer[] {
  const layers = layersOf(form.marks);
  if (!form.skeleton) return layers;
  const { color, glow = 0.5 } = form.skeleton;
  const bones = { color, opacity: 0.95, hazy: false };
  return [
    ...layers,
    { ...bones, glow: glow * 0.35, coverage: (texel) => (texel.x < form.gill.x ? skull(form, texel) : 0) },
    { ...bones, glow, coverage: (texel) => trunk(form, texel) },
  ];
}
