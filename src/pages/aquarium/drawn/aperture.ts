import { closedCurve, PANE, ripple } from './outlines';

const WINDOW = { x: PANE.width / 2, y: 60, halfWidth: 96 };
/** The upper edge leans up toward the right, and the lower one is flattened. `growth` is each one's share of a push outward. */
const ARCH = { height: 54.52, lean: 0.42, fullness: 0.8, growth: 1.1 };
const SILL = { depth: 38, flattening: 0.22, growth: 0.55 };
/** A contour's bends slip round by a radian for each `slip` units that it lies outside the window. */
const MEANDER = { broad: { height: 0.16, pitch: 3, slip: 40 }, fine: { height: 0.06, pitch: 8, slip: -22 } };

/** The window, low on the left and tall on the right, pushed out by `grow`. With `wander` it meanders like a contour. */
export function aperture(grow: number, wander = 0): string {
  const { broad, fine } = MEANDER;
  return closedCurve((angle) => {
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const meander = ripple(broad, angle, grow / broad.slip) + ripple(fine, angle, grow / fine.slip);
    const reach = grow * (1 + wander * meander);
    const arch = ARCH.height * (1 + ARCH.lean * across) ** ARCH.fullness + reach * ARCH.growth;
    const sill = SILL.depth * (1 + SILL.flattening * (1 - down)) + reach * SILL.growth;
    return [WINDOW.x + across * (WINDOW.halfWidth + reach), WINDOW.y + down * (down < 0 ? arch : sill)];
  });
}
