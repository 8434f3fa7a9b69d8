import { bell, samples, splineThrough } from '@/maths/curves';
import { clamp, hypot, lerp, smoothstep } from '@/maths/scalar';
import type { Body, Point } from '../Body';
import { cloud, noise } from '../noise';
import type { Form } from '../types';
import { rgb } from './color';
import type { Texel } from './Texel';

const GILL_RED = rgb('#3a0d0c');
const PEARL = rgb('#d8d2c0');
const GUM = rgb('#2e1b1a');
const SLIT_DARK = rgb('#120d0e');
/** The length of the head for which the widths of creases are given. */
const USUAL_HEAD = 25;

/** The rear edge of the cheek at each level, as a share of the head's length. */
export const cheekOutline = splineThrough([
  [-1, 0.25],
  [-0.72, 0.5],
  [-0.52, 0.7],
  [-0.3, 0.75],
  [0.3, 0.71],
  [0.65, 0.66],
  [1, 0.6],
]);

/** The x of a gill slit at a level. Slit 0 is the last. */
export const slitX = ({ gill }: Form, slit: number, level: number): number =>
  gill.x - slit * (gill.spacing ?? 1.6) - 2.5 * (level - (gill.level ?? 0)) ** 2;

/** The edge of a bony plate: raised where `distance` is negative, with a shadow just outside it. */
function paintPlateEdge(texel: Texel, distance: number, amount: number, width: number): void {
  if (distance > 4 * width || distance < -14 * width) return;
  texel.height +=
    amount * 0.4 * width * smoothstep(width, -width, distance) * smoothstep(-width * 14, 0, distance);
  texel.shade(1 + amount * (0.16 * bell(distance / width + 1.8) - 0.5 * bell(distance / width - 0.3)));
}

function paintGillCover({ gill, eye, skin }: Form, texel: Texel, gillEdge: number): void {
  const { x, y, level } = texel;
  const unit = gill.x / USUAL_HEAD;
  const behind = x - gillEdge;
  if (behind > 3 * unit) return;
  const onCover = smoothstep(0.2, -0.2, behind);
  const side = smoothstep(0.75, 0.5, level);
  const pastCheek = x - gill.x * cheekOutline(level);

  const plate = side * smoothstep(0, 0.8, pastCheek) * onCover;
  const striae = plate && noise(Math.atan2(y - eye.y, x - gill.x * 0.62) * 30, x * 0.2) - 0.5;
  const cheekMuscle = side * bell((pastCheek + 3.5 * unit) / (3 * unit)) * bell((level + 0.2) / 0.42);
  texel.height += plate * 0.035 * striae + 0.55 * unit * cheekMuscle;
  texel.shade(1 + plate * 0.1 * striae);

  const nacre =
    smoothstep(0.4, 0.75, cloud(x * 0.3, y * 0.3 + 9)) *
    bell((level + 0.2) / 0.45) *
    onCover *
    smoothstep(eye.x, eye.x + 4, x);
  texel.tint(PEARL, 0.4 * nacre * skin.metal * (texel.green + 0.3));
  texel.metal = Math.min(0.9, texel.metal * (1 + 0.5 * nacre));

  paintPlateEdge(texel, pastCheek + 0.3 * noise(y * 0.9, 3), smoothstep(0.55, -0.1, level) * 0.7, 0.2 * unit);
  paintPlateEdge(
    texel,
    behind + (1.1 + 4 * smoothstep(0.1, -0.8, level)) * unit,
    side * 0.35 * smoothstep(0, 1, pastCheek),
    0.16 * unit,
  );
  const throat = smoothstep(-0.68, -0.82, level) * smoothstep(0, -0.5, behind) * smoothstep(0, 1, pastCheek);
  texel.shade(1 - 0.25 * throat * smoothstep(0.2, 1, Math.sin(texel.arc * 8 - x * 3)));
  if (behind <= 0) return;
  texel.tint(GILL_RED, side * 0.75 * bell(behind / (0.3 * unit)));
  texel.shade(1 - side * 0.4 * bell(behind / (1.3 * unit)));
}

function paintGillSlits(form: Form, texel: Texel): void {
  const { slits = 0, level = 0, reach = 0.4, width = 0.17, pores } = form.gill;
  for (let slit = 0; slit < slits; slit++) {
    const behind = texel.x - slitX(form, slit, texel.level);
    if (pores) {
      const distance = hypot(behind, (texel.level - level) * texel.levelSpan) / Math.max(width, 0.38);
      texel.tint(SLIT_DARK, 0.9 * smoothstep(1.2, 0.7, distance));
      texel.height -= 0.15 * bell(distance);
      continue;
    }
    const within = smoothstep(reach, reach * 0.6, Math.abs(texel.level - level));
    paintPlateEdge(texel, behind, 1.2 * within, width);
    texel.tint(SLIT_DARK, 0.55 * within * bell(behind / width - 0.3));
  }
}

/** `lip` is the mouth line at the texel's x, or its corner for a texel behind that. `crescent` is more of an underslung one. */
function paintJaws(body: Body, texel: Texel, lip: Point, crescent: Point[]): void {
  const { mouth, gill } = body.form;
  const unit = gill.x / USUAL_HEAD;
  const above = texel.y - lip.y;
  const along = clamp(texel.x / mouth.corner[0]);
  const past = Math.abs(texel.x - lip.x);
  if (mouth.maxilla && !body.mouthStart) {
    const radius = mouth.maxilla * lerp(0.45, 1, along);
    paintPlateEdge(
      texel,
      hypot(past, above - radius * (1 - along * along * 0.9)) - radius,
      smoothstep(0.1, 0.4, along),
      0.17 * unit,
    );
    paintPlateEdge(texel, -above - mouth.maxilla * 2, 0.4 * smoothstep(4, 0, past) * along, 0.2 * unit);
  }
  if (!mouth.gape) return;
  let offLip = distanceTo(texel, lip);
  for (const point of crescent) offLip = Math.min(offLip, distanceTo(texel, point));
  texel.tint(GUM, 0.75 * bell(offLip / ((body.mouthStart ? 0.42 : 0.18) + 0.14 * unit)));
}

const distanceTo = (texel: Texel, { x, y, z }: Point): number =>
  hypot(hypot(texel.x - x, texel.y - y), texel.z - z);

/** Gives a painter for each ring of the head. */
export function headPainter(body: Body): (x: number) => (texel: Texel, gillEdge: number) => void {
  const { form } = body;
  const { gill, eye, mouth } = form;
  const eyeCentre = body.point(eye.x, body.eyeTurn());
  const nostril = body.point(
    eye.x * 0.55,
    body.mouthStart ? -0.3 : lerp(body.seamTurn(eye.x * 0.55), 1, 0.45),
  );
  const rim = body.mouthStart ? samples(24, (share) => body.jawRim(share, false)) : [];
  const nostrilSize = 0.12 + 0.17 * Math.min(eye.radius, 2);

  return (x) => {
    const lipX = clamp(x, body.mouthStart, mouth.corner[0]);
    const lip = body.point(lipX, body.seamTurn(lipX));
    const crescent = rim.filter((point) => Math.abs(point.x - x) < 1.5);
    const nearMouth = x < mouth.corner[0] + mouth.maxilla + 4;
    const nearEye = x < eye.x + 3 * eye.radius;
    return (texel, gillEdge) => {
      if (gill.slits) paintGillSlits(form, texel);
      else if (gill.cover) paintGillCover(form, texel, gillEdge);
      if (nearMouth) paintJaws(body, texel, lip, crescent);
      if (!nearEye) return;
      const fromEye = distanceTo(texel, eyeCentre) / eye.radius;
      texel.height += eye.radius * (0.05 * bell((fromEye - 1.2) / 0.2) - 0.03 * bell((fromEye - 1.8) / 0.4));
      texel.shade(1 - 0.55 * smoothstep(1.3, 1, fromEye));
      const pit = bell(distanceTo(texel, nostril) / nostrilSize);
      texel.shade(1 - 0.75 * pit);
      texel.height -= 0.15 * pit;
    };
  };
}
