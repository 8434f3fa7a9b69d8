import { fract, lerp, smoothstep } from '@/maths/scalar';
import { cellWall } from '../noise';
import type { Form } from '../types';
import { type Layer, layersOf } from './marks';
import type { Texel } from './Texel';

// The skull, in lengths of the head.
const SKULL_END = 0.97;
/** How much sooner it ends at the crown and the throat. */
const SKULL_ROUNDING = 0.3;
const SKULL_PLATE = 0.3;
const CHEEK_HOLE_X = 0.62;
const CHEEK_HOLE_BELOW_EYE = 0.2;
const CHEEK_HOLE_RADIUS = 0.075;

const CHEEK_HOLE_STRETCH = 1.5;
/** In radii of the eye. */
const SOCKET_RADIUS = 1.75;
const PLATE_JITTER = 0.7;
const MID_FLANK_PLATE = 20;

// In body units.
const EDGE_BLUR = 0.1;
const SUTURE_HALF_WIDTH = 0.1;
const VERTEBRA = 3.4;
const BACKBONE_RADIUS_AT_SNOUT = 1.25;
const BACKBONE_RADIUS_AT_TAIL = 0.7;
const RIB_CAGE_END = 66;
const RIB_HALF_WIDTH = 0.55;
const SPINE_HALF_WIDTH = 0.42;

/** A vertebra's girth at its waist and how much its ends add, in radii of the backbone. */
const SPOOL_WAIST = 0.65;
const SPOOL_FLARE = 0.5;
/** The share of its length that is bone. */
const SPOOL_LENGTH = 0.85;

// In levels.
const BACKBONE_LEVEL = 0.16;
const RIB_REACH = 1.08;
const LOWER_SPINE_REACH = 0.95;
const UPPER_SPINE_REACH = 0.72;

// How far a bone sweeps back for each unit that it stands out. A rib curls forward again.
const SPINE_SWEEP = 0.6;
const RIB_SWEEP = 0.55;
const RIB_CURL = 0.3;

const BONE_OPACITY = 0.95;
const USUAL_GLOW = 0.5;
const SKULL_GLOW_SHARE = 0.35;

/** 1 inside a shape whose signed distance is given. */
const inside = (distance: number): number => smoothstep(EDGE_BLUR, -EDGE_BLUR, distance);

function skull({ eye, gill }: Form, { x, y, arc, level }: Texel): number {
  const head = gill.x;
  const plate = head * SKULL_PLATE;
  const rear = head * (SKULL_END - SKULL_ROUNDING * level * level);
  const socket = Math.hypot(x - eye.x, y - eye.y) - eye.radius * SOCKET_RADIUS;
  const cheek =
    Math.hypot((x - head * CHEEK_HOLE_X) / CHEEK_HOLE_STRETCH, y - eye.y + head * CHEEK_HOLE_BELOW_EYE) -
    head * CHEEK_HOLE_RADIUS;
  const wall = cellWall(x / plate, arc / plate + MID_FLANK_PLATE, PLATE_JITTER);
  const suture = wall * head * SKULL_PLATE - SUTURE_HALF_WIDTH;
  return inside(Math.max(x - rear, -socket, -cheek, -suture));
}

/** The signed distance to a vertebra, which is a spool, pinched at its waist. */
function toVertebra({ x, level, levelSpan }: Texel): number {
  const offWaist = Math.abs(fract(x / VERTEBRA) - 0.5) * 2;
  const radius = lerp(BACKBONE_RADIUS_AT_SNOUT, BACKBONE_RADIUS_AT_TAIL, x / 100);
  return Math.max(
    Math.abs((level - BACKBONE_LEVEL) * levelSpan) - radius * (SPOOL_WAIST + SPOOL_FLARE * offWaist ** 2),
    (offWaist - SPOOL_LENGTH) * VERTEBRA * 0.5,
  );
}

/** The signed distance to the rib or spine that grows from a vertebra and tapers to a point. */
function toRibOrSpine({ x, level, levelSpan }: Texel): number {
  const rise = (level - BACKBONE_LEVEL) * levelSpan;
  const isRib = rise < 0 && x < RIB_CAGE_END;
  const reach = isRib ? RIB_REACH : rise < 0 ? LOWER_SPINE_REACH : UPPER_SPINE_REACH;
  const outward = Math.abs(level - BACKBONE_LEVEL) / reach;
  const rootX = x - Math.abs(rise) * (isRib ? RIB_SWEEP - RIB_CURL * outward : SPINE_SWEEP);
  const halfWidth = (isRib ? RIB_HALF_WIDTH : SPINE_HALF_WIDTH) * (1 - outward ** 3);
  return Math.abs(fract(rootX / VERTEBRA) - 0.5) * VERTEBRA - halfWidth;
}

const trunk = ({ gill }: Form, texel: Texel): number =>
  inside(Math.max(Math.min(toVertebra(texel), toRibOrSpine(texel)), gill.x - texel.x));

/** Every coat on the body: the form's marks, then its bones if they show. */
export function bodyLayersOf(form: Form): Layer[] {
  const layers = layersOf(form.marks);
  if (!form.skeleton) return layers;
  const { color, glow = USUAL_GLOW } = form.skeleton;
  const bones = { color, opacity: BONE_OPACITY, hazy: false };
  return [
    ...layers,
    {
      ...bones,
      glow: glow * SKULL_GLOW_SHARE,
      coverage: (texel) => (texel.x < form.gill.x ? skull(form, texel) : 0),
    },
    { ...bones, glow, coverage: (texel) => trunk(form, texel) },
  ];
}
