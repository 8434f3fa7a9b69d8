import { closedCurve, PANE, ripple } from './outlines';

/** The power of each quarter's superellipse: the greater, the fuller its corner. */
const FULLNESS = { sweep: 3, arch: 4.6, sill: 6.5 };
/** A contour's bends slip round by a radian for each `slip` units that it lies outside the window. */
const MEANDER = { broad: { height: 0.16, pitch: 3, slip: 40 }, fine: { height: 0.06, pitch: 8, slip: -22 } };

/** The window, which fills the pane and sweeps low at the top left, pushed out by `grow`. With `wander` it meanders like a contour. */
export function aperture(grow: number, wander = 0): string {
  const { broad, fine } = MEANDER;
  const [middleX, middleY] = [PANE.width / 2, PANE.height / 2];
  return closedCurve((angle) => {
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const power = down > 0 ? FULLNESS.sill : across > 0 ? FULLNESS.arch : FULLNESS.sweep;
    const radius = (Math.abs(across) ** power + Math.abs(down) ** power) ** (-1 / power);
    const meander = ripple(broad, angle, grow / broad.slip) + ripple(fine, angle, grow / fine.slip);
    const reach = grow * (1 + wander * meander);
    return [middleX + across * radius * (middleX + reach), middleY + down * radius * (middleY + reach)];
  });
}
