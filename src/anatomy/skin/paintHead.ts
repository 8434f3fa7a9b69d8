import { bell, samples } from '@/maths/curves';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { Body, Point } from '../Body';
import { rgb } from './color';
import { paintGillCover, paintGillSlits } from './paintGills';
import { headScaleOf, paintPlateEdge } from './plates';
import type { Texel } from './Texel';

const GUM = rgb('#2e1b1a');
/** The widths of the edges of the jaws' plates, on a head of the usual size. */
const JAW_EDGE = { upper: 0.17, lower: 0.2 };
const GUMS = { width: 0.18, underslung: 0.42, perHead: 0.14, tint: 0.75 };
/** In radii of the eye: a raised rim, and the hollow round it. */
const RIM = { at: 1.2, width: 0.2, height: 0.05 };
const HOLLOW = { at: 1.8, width: 0.4, depth: 0.03 };
/** `along` is a share of the way from the snout to the eye. */
const NOSTRIL = { along: 0.55, smallest: 0.12, perEye: 0.17, dark: 0.75, depth: 0.15 };

/** `lip` is the mouth line at the texel's x, or its corner for a texel behind that. `crescent` is more of an underslung one. */
function paintJaws(body: Body, texel: Texel, lip: Point, crescent: Point[]): void {
  const { mouth } = body.form;
  const unit = headScaleOf(body.form);
  const above = texel.y - lip.y;
  const along = clamp(texel.x / mouth.corner[0]);
  const past = Math.abs(texel.x - lip.x);
  if (mouth.maxilla && !body.mouthStart) {
    const radius = mouth.maxilla * lerp(0.45, 1, along);
    const offUpper = Math.hypot(past, above - radius * (1 - along * along * 0.9)) - radius;
    paintPlateEdge(texel, offUpper, smoothstep(0.1, 0.4, along), JAW_EDGE.upper * unit);
    const offLower = -above - mouth.maxilla * 2;
    paintPlateEdge(texel, offLower, 0.4 * smoothstep(4, 0, past) * along, JAW_EDGE.lower * unit);
  }
  if (!mouth.gape) return;
  let offLip = distanceTo(texel, lip);
  for (const point of crescent) offLip = Math.min(offLip, distanceTo(texel, point));
  const width = (body.mouthStart ? GUMS.underslung : GUMS.width) + GUMS.perHead * unit;
  texel.tint(GUM, GUMS.tint * bell(offLip / width));
}

const distanceTo = (texel: Texel, { x, y, z }: Point): number =>
  Math.hypot(texel.x - x, texel.y - y, texel.z - z);

function paintSocket(texel: Texel, centre: Point, radius: number): void {
  const radii = distanceTo(texel, centre) / radius;
  const rim = RIM.height * bell((radii - RIM.at) / RIM.width);
  const hollow = HOLLOW.depth * bell((radii - HOLLOW.at) / HOLLOW.width);
  texel.height += radius * (rim - hollow);
  texel.shade(1 - 0.55 * smoothstep(1.3, 1, radii));
}

/** Gives a painter for each ring of the head. */
export function headPainter(body: Body): (x: number) => (texel: Texel, gillEdge: number) => void {
  const { form } = body;
  const { gill, eye, mouth } = form;
  const eyeCentre = body.point(eye.x, body.eyeTurn());
  const nostrilX = eye.x * NOSTRIL.along;
  const nostril = body.point(nostrilX, body.mouthStart ? -0.3 : lerp(body.seamTurn(nostrilX), 1, 0.45));
  const rim = body.mouthStart ? samples(24, (share) => body.jawRim(share, false)) : [];
  const nostrilSize = NOSTRIL.smallest + NOSTRIL.perEye * Math.min(eye.radius, 2);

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
      paintSocket(texel, eyeCentre, eye.radius);
      const pit = bell(distanceTo(texel, nostril) / nostrilSize);
      texel.shade(1 - NOSTRIL.dark * pit);
      texel.height -= NOSTRIL.depth * pit;
    };
  };
}
