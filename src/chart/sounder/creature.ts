import { samples } from '@/maths/curves';
import { lerp, smoothstep } from '@/maths/scalar';
import { SHADOW_FORM } from '@/play/view/shadowPose';
import { dot, glow, INK, type Pen } from '../pen';

export interface Manner {
  /** Radians that each jaw is open, and the phase of its swimming. */
  gape: number;
  phase: number;
  /** The strength of its lamps, from 0 to 1. */
  fire: number;
  /** It has stubs for teeth. */
  isGentle: boolean;
}

type Point = [x: number, y: number];

const { tail, back, belly, eyes, teeth } = SHADOW_FORM;
const HIDE = '#05030b';
const STATIONS = samples(48, (share) => lerp(1, tail, 0.2 * share + 0.8 * share ** 2.4));

/** Where a point of the form is, once its jaw has opened and its body has waved. */
function posed(x: number, y: number, jaw: number, { gape, phase }: Manner): Point {
  const angle = jaw * gape * smoothstep(-0.6, 0.15, x) * (1.15 - 0.33 * Math.max(x, 0) ** 2);
  const wave = 0.5 * smoothstep(-0.3, -4, x) * Math.sin(-1.05 * x - phase);
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle) + wave];
}

function trace(pen: Pen, points: Point[]): void {
  points.forEach((point, index) => pen[index === 0 ? 'moveTo' : 'lineTo'](...point));
  pen.closePath();
}

function drawTeeth(pen: Pen, manner: Manner): void {
  pen.beginPath();
  for (const jaw of [1, -1]) {
    teeth.forEach((length, index) => {
      const x = lerp(0.14, 0.95, (index + 0.25 * jaw) / (teeth.length - 1));
      const tip = posed(x - 0.15 * length, -jaw * length * (manner.isGentle ? 0.25 : 1), jaw, manner);
      trace(pen, [posed(x - 0.014, 0, jaw, manner), tip, posed(x + 0.014, 0, jaw, manner)]);
    });
  }
  pen.fillStyle = manner.fire > 0 ? INK.pearl : INK.slate;
  pen.fill();
}

/** The shadow, side on, in lengths of its jaws. Their hinge is at the pen's origin, with x ahead and y toward its back. */
export function drawCreature(pen: Pen, manner: Manner): void {
  const opacity = pen.globalAlpha;
  const spines = (x: number, index: number): number => (index % 2) * 0.3 * smoothstep(-0.4, -0.9, x);
  const lip = (jaw: number): Point[] => samples(6, (x) => posed(x, 0, jaw, manner));
  pen.globalAlpha = opacity * manner.fire;
  glow(pen, 0.1, 0, 1, INK.rose);
  pen.globalAlpha = opacity;
  pen.beginPath();
  trace(pen, [
    ...lip(1),
    ...STATIONS.map((x, index) => posed(x - spines(x, index), back(x) + spines(x, index), 1, manner)),
    ...STATIONS.map((x) => posed(x, -belly(x), -1, manner)).reverse(),
    ...lip(-1).reverse(),
  ]);
  pen.fillStyle = HIDE;
  pen.fill();
  pen.strokeStyle = manner.fire > 0 ? INK.rose : INK.slate;
  pen.lineWidth = 0.008;
  pen.stroke();
  drawTeeth(pen, manner);
  pen.fillStyle = INK.pearl;
  for (const [x, y, radius] of eyes) dot(pen, ...posed(x, y, 1, manner), 0.55 * radius);
  pen.fillStyle = INK.rose;
  for (let x = 0.8; x > tail; x -= 0.2) {
    pen.globalAlpha = opacity * manner.fire * (0.65 + 0.35 * Math.sin(1.5 * x - 1.6 * manner.phase));
    dot(pen, ...posed(x, -0.55 * belly(x), -1, manner), 0.018);
  }
}
