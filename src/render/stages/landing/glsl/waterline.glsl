uniform float uWaterline, uSurge;

// How far a point on the screen (-1 to 1 each way) is under the curve where the lake crosses the lens.
float underWaterline(vec2 screen) {
  return uWaterline - 0.16 * screen.x + 0.09 * sin(screen.x * 2.3 + uSurge) + 0.02 * sin(screen.x * 5.9 - uSurge * 1.7) - screen.y;
}
