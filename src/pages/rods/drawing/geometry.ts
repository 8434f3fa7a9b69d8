import type { Rod } from '@/catalogue/rods';
import { lerp } from '@/maths/scalar';

const HANDLE_MM = 560;
/** Room right of the tip for the load labels, and under the rod for its guides and dimension line, in pixels. */
const MARGIN = { right: 76, narrowRight: 26, below: 40, above: 12 };
const NARROW_BELOW = 600;
/** Thickness is drawn as on a sheet this wide, and never under this share of it. */
const FULL_SIZE = { width: 1168, least: 0.55 };
const JOINTS = 48;
/** A stiff rod bends only near its tip; a soft one, down to the grip. */
const ACTION = { stiff: 3.2, soft: 1.7 };

/** Where a rod lies on the sheet, in pixels. */
export interface Sheet {
  axis: number;
  handleEnd: number;
  tip: number;
  /** Pixels for each millimetre of thickness. */
  gauge: number;
  narrow: boolean;
}

export function sheetFor({ look }: Rod, width: number, height: number): Sheet {
  const narrow = width < NARROW_BELOW;
  const tip = width - (narrow ? MARGIN.narrowRight : MARGIN.right);
  return {
    axis: height - MARGIN.below,
    handleEnd: (tip * HANDLE_MM) / look.lengthMm,
    tip,
    gauge: Math.max(FULL_SIZE.least, width / FULL_SIZE.width),
    narrow,
  };
}

export interface Bend {
  path: string;
  tipX: number;
  tipY: number;
}

/** The blank under a share of its greatest rated load. It keeps its length, so the tip draws back as it rises. */
export function bendOf(rod: Rod, { axis, handleEnd, tip }: Sheet, load: number): Bend {
  const action = lerp(ACTION.stiff, ACTION.soft, rod.levels[rod.levels.length - 1].flex / 100);
  const step = (tip - handleEnd) / JOINTS;
  const tipAngle = (load * (action + 1) * (axis - MARGIN.above)) / (tip - handleEnd);
  let [x, y] = [handleEnd, axis];
  let path = `M${x} ${y}`;
  for (let joint = 0.5; joint < JOINTS; joint++) {
    const angle = tipAngle * (joint / JOINTS) ** action;
    x += step * Math.cos(angle);
    y -= step * Math.sin(angle);
    path += `L${x.toFixed(1)} ${y.toFixed(1)}`;
  }
  return { path, tipX: x, tipY: y };
}

/** Each guide's place along the blank, from 0 to 1. They crowd toward the tip. */
export const guidePlaces = ({ look }: Rod): number[] =>
  Array.from({ length: look.guides }, (_, guide) =>
    lerp(0.17, 0.995, 1 - (1 - guide / (look.guides - 1)) ** 1.3),
  );
