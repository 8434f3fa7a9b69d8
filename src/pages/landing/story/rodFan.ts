import { RODS, type Rod } from '@/catalogue/rods';
import { lerp } from '@/maths/scalar';

export const FAN_BOX = { width: 760, height: 700 };

const UNITS_PER_MM = 0.29;
/** Blanks are drawn thicker than life, or they would vanish on a phone. */
const THICKENING = 0.62;
const JOINTS = 40;
const GRIP_JOINTS = 7;
const GUIDE_RADIUS = 4.5;
/** From the shortest rod to the longest: where its butt stands, and its lean from upright in radians. */
const STANCE = { x: [640, 745], y: [690, 640], lean: [0.72, -0.04] };
/** Radians at the tip under the resting load, for a rod with no flex and for one with all of it. */
const BEND = [0.85, 2.7];
/** A stiff rod bends only near its tip; a soft one, down to the grip. */
const ACTION = [3.6, 1.5];

const BY_LENGTH = RODS.toSorted((one, other) => one.look.lengthMm - other.look.lengthMm);

interface Joint {
  x: number;
  y: number;
  angle: number;
}

function jointsOf(rod: Rod, load: number): Joint[] {
  const place = BY_LENGTH.indexOf(rod) / (RODS.length - 1);
  const softness = rod.levels[rod.levels.length - 1].flex / 100;
  const step = (rod.look.lengthMm * UNITS_PER_MM) / JOINTS;
  const lean = lerp(STANCE.lean[0], STANCE.lean[1], place);
  const joints = [
    { x: lerp(STANCE.x[0], STANCE.x[1], place), y: lerp(STANCE.y[0], STANCE.y[1], place), angle: lean },
  ];
  for (let index = 1; index <= JOINTS; index++) {
    const { x, y } = joints[index - 1];
    const angle =
      lean +
      load * lerp(BEND[0], BEND[1], softness) * (index / JOINTS) ** lerp(ACTION[0], ACTION[1], softness);
    joints.push({ x: x - step * Math.sin(angle), y: y - step * Math.cos(angle), angle });
  }
  return joints;
}

const beside = ({ x, y, angle }: Joint, offset: number): string =>
  `${(x + offset * Math.cos(angle)).toFixed(1)} ${(y - offset * Math.sin(angle)).toFixed(1)}`;

/** One rod under a load of about 1, as paths: its blank, grip, guides and hanging line. */
export function drawRod(rod: Rod, load: number): [blank: string, grip: string, guides: string, line: string] {
  const joints = jointsOf(rod, load);
  const radiusAt = (index: number): number => lerp(rod.look.buttRadiusMm * THICKENING, 0.7, index / JOINTS);
  const edge = (side: number): string[] =>
    joints.map((joint, index) => beside(joint, side * radiusAt(index)));
  const guides = Array.from({ length: rod.look.guides }, (_, guide) => {
    const index = Math.round(lerp(GRIP_JOINTS + 5, JOINTS, (guide / (rod.look.guides - 1)) ** 0.8));
    return {
      joint: joints[index],
      foot: -radiusAt(index),
      eye: -radiusAt(index) - GUIDE_RADIUS * (2 - (1.7 * index) / JOINTS),
    };
  });
  return [
    `M${[...edge(1), ...edge(-1).reverse()].join('L')}Z`,
    `M${beside(joints[0], 0)}L${beside(joints[GRIP_JOINTS], 0)}`,
    guides.map(({ joint, foot, eye }) => `M${beside(joint, -foot)}L${beside(joint, eye)}`).join(''),
    `M${guides.map(({ joint, eye }) => beside(joint, eye)).join('L')}V${FAN_BOX.height}`,
  ];
}
