import { bell } from '@/maths/curves';
import { smoothstep } from '@/maths/scalar';
import { cheekOutline, slitX } from '../creases';
import { cloud, noise } from '../noise';
import type { Form } from '../types';
import { rgb } from './color';
import { headScaleOf, paintPlateEdge } from './plates';
import type { Texel } from './Texel';

const GILL_RED = rgb('#3a0d0c');
const PEARL = rgb('#d8d2c0');
const SLIT_DARK = rgb('#120d0e');

// Lengths are for a head of the usual size.
/** Fine ridges fan out over the cover from its hinge, which is this share of the way down the head. */
const STRIAE = { hinge: 0.62, aRadian: 30, height: 0.035, shade: 0.1 };
/** The muscle bulges ahead of the cheek's edge, a little below the middle. */
const CHEEK = { ahead: 3.5, halfLength: 3, level: -0.2, halfHeight: 0.42, height: 0.55 };
const NACRE = { halfHeight: 0.45, tint: 0.4, shine: 0.5, shiniest: 0.9 };
/** The cheek's own edge, and the seam that runs inside the cover's, farther in toward the throat. */
const CHEEK_EDGE = { width: 0.2, strength: 0.7, wobble: 0.3 };
const SEAM = { width: 0.16, strength: 0.35, inset: 1.1, insetAtThroat: 4 };
/** Behind the cover: a line of red, in a wider shadow. */
const OPENING = { reach: 3, redWidth: 0.3, red: 0.75, shadowWidth: 1.3, shadow: 0.4 };
const PORE = { smallest: 0.38, dark: 0.9, depth: 0.15 };
const SLIT = { edge: 1.2, dark: 0.55 };

function paintNacre({ eye, skin }: Form, texel: Texel, onCover: number): void {
  const { x, y, level } = texel;
  const patch = smoothstep(0.4, 0.75, cloud(x * 0.3, y * 0.3 + 9));
  const behindEye = smoothstep(eye.x, eye.x + 4, x);
  const nacre = patch * bell((level - CHEEK.level) / NACRE.halfHeight) * onCover * behindEye;
  texel.tint(PEARL, NACRE.tint * nacre * skin.metal * (texel.green + 0.3));
  texel.metal = Math.min(NACRE.shiniest, texel.metal * (1 + NACRE.shine * nacre));
}

/** The slanting rays of the membrane under the cover. */
function paintThroat(texel: Texel, amount: number): void {
  const underneath = smoothstep(-0.68, -0.82, texel.level);
  const ray = smoothstep(0.2, 1, Math.sin(texel.arc * 8 - texel.x * 3));
  texel.shade(1 - 0.25 * amount * underneath * ray);
}

export function paintGillCover(form: Form, texel: Texel, gillEdge: number): void {
  const { gill, eye } = form;
  const { x, y, level } = texel;
  const unit = headScaleOf(form);
  const behind = x - gillEdge;
  if (behind > OPENING.reach * unit) return;
  const onCover = smoothstep(0.2, -0.2, behind);
  const onSide = smoothstep(0.75, 0.5, level);
  const pastCheek = x - gill.x * cheekOutline(level);
  const clearOfCheek = smoothstep(0, 1, pastCheek);

  const plate = onSide * smoothstep(0, 0.8, pastCheek) * onCover;
  const ridge =
    plate && noise(Math.atan2(y - eye.y, x - gill.x * STRIAE.hinge) * STRIAE.aRadian, x * 0.2) - 0.5;
  const muscle =
    bell((pastCheek / unit + CHEEK.ahead) / CHEEK.halfLength) *
    bell((level - CHEEK.level) / CHEEK.halfHeight);
  texel.height += STRIAE.height * plate * ridge + CHEEK.height * unit * onSide * muscle;
  texel.shade(1 + STRIAE.shade * plate * ridge);
  paintNacre(form, texel, onCover);

  const offCheekEdge = pastCheek + CHEEK_EDGE.wobble * noise(y * 0.9, 3);
  paintPlateEdge(
    texel,
    offCheekEdge,
    CHEEK_EDGE.strength * smoothstep(0.55, -0.1, level),
    CHEEK_EDGE.width * unit,
  );
  const inset = SEAM.inset + SEAM.insetAtThroat * smoothstep(0.1, -0.8, level);
  paintPlateEdge(texel, behind + inset * unit, SEAM.strength * onSide * clearOfCheek, SEAM.width * unit);
  paintThroat(texel, smoothstep(0, -0.5, behind) * clearOfCheek);
  if (behind <= 0) return;
  texel.tint(GILL_RED, OPENING.red * onSide * bell(behind / (OPENING.redWidth * unit)));
  texel.shade(1 - OPENING.shadow * onSide * bell(behind / (OPENING.shadowWidth * unit)));
}

export function paintGillSlits(form: Form, texel: Texel): void {
  const { slits = 0, level = 0, reach = 0.4, width = 0.17, pores } = form.gill;
  for (let slit = 0; slit < slits; slit++) {
    const behind = texel.x - slitX(form, slit, texel.level);
    if (pores) {
      const radii =
        Math.hypot(behind, (texel.level - level) * texel.levelSpan) / Math.max(width, PORE.smallest);
      texel.tint(SLIT_DARK, PORE.dark * smoothstep(1.2, 0.7, radii));
      texel.height -= PORE.depth * bell(radii);
      continue;
    }
    const within = smoothstep(reach, reach * 0.6, Math.abs(texel.level - level));
    paintPlateEdge(texel, behind, SLIT.edge * within, width);
    texel.tint(SLIT_DARK, SLIT.dark * within * bell(behind / width - 0.3));
  }
}
