import { distance } from '@/game/space/body';
import type { LakeView } from '@/play/view/LakeView';
import { POINTER, STAR } from '../badges';
import type { Camera } from '../Camera';
import { glow, INK, letter, stamp, type Pen } from '../pen';
import { clearPaneOf, edgeToward, isInside, type Spot } from '../screen';
import { NAME_LIFT } from './print';

/** In pixels: from a lie's middle up to its mark, and from a pointer in to its label. */
const GAP = { mark: NAME_LIFT + 28, label: 18 };

/** Pixels down to the foot of the ledger, which is shown only while the line is in. */
const LEDGER = 170;

function drawPointer(pen: Pen, name: string, { x, y, angle }: Spot & { angle: number }, width: number): void {
  stamp(pen, POINTER, x, y, 1.2, angle);
  const isOnLeft = x < width / 2;
  pen.textAlign = isOnLeft ? 'left' : 'right';
  letter(pen, name, x + (isOnLeft ? GAP.label : -GAP.label), y + 4, INK.gold, 14);
}

/** A star on each lie that holds something new, and a pointer to the nearest that is out of sight. The pen is in pixels. */
export function drawLieMarks(pen: Pen, { lies, angler, world }: LakeView, camera: Camera): void {
  const { width, height } = camera;
  const screen = { left: 0, top: 0, right: width, bottom: height };
  const marks = lies
    .filter(({ hasNew }) => hasNew)
    .map(({ lie }) => ({ lie, spot: camera.spotOf(lie) }))
    .sort((one, other) => distance(angler, one.lie) - distance(angler, other.lie));
  for (const { spot } of marks.filter((mark) => isInside(screen, mark.spot))) {
    pen.globalAlpha = 0.5;
    glow(pen, spot.x, spot.y - GAP.mark, 30, INK.gold);
    pen.globalAlpha = 1;
    stamp(pen, STAR, spot.x, spot.y - GAP.mark, 1.4);
  }
  const unseen = marks.find(({ lie, spot }) => lie !== world.lie && !isInside(screen, spot));
  const { top, bottom } = clearPaneOf(width, height);
  const pane = {
    left: GAP.label,
    right: width - GAP.label,
    top: Math.max(top, Math.min(LEDGER, height / 3)),
    bottom,
  };
  if (unseen) drawPointer(pen, unseen.lie.name, edgeToward(pane, unseen.spot), width);
}
