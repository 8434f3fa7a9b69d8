/** CSS pixels from the screen's top left. */
export interface Spot {
  x: number;
  y: number;
}

export interface Pane {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The pixels that the HUD takes along the top and the bottom, and the most of a short screen that it is allowed. */
const HUD = {
  narrow: { top: 116, bottom: 200 },
  wide: { top: 84, bottom: 130 },
  most: { top: 0.17, bottom: 0.28 },
  wideFrom: 700,
};
/** Room at the sides for the depth scale and the overview. */
const SIDE = 46;

/** The part of the screen that nothing is laid over. */
export function clearPaneOf(width: number, height: number): Pane {
  const { top, bottom } = width < HUD.wideFrom ? HUD.narrow : HUD.wide;
  return {
    left: SIDE,
    right: width - SIDE,
    top: Math.min(top, HUD.most.top * height),
    bottom: height - Math.min(bottom, HUD.most.bottom * height),
  };
}

/** Where the line from the pane's middle to something outside it crosses the edge, and that line's angle. */
export function edgeToward({ left, top, right, bottom }: Pane, to: Spot): Spot & { angle: number } {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const share = Math.min((right - x) / Math.abs(to.x - x), (bottom - y) / Math.abs(to.y - y));
  return { x: x + (to.x - x) * share, y: y + (to.y - y) * share, angle: Math.atan2(to.y - y, to.x - x) };
}

export const isInside = ({ left, top, right, bottom }: Pane, { x, y }: Spot): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
