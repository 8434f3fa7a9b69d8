#include <lake/common>
#include <lake/output>
#include <heroine/lamp>
#include <heroine/toon>
#include <heroine/toonShading>

// Her features are curves, in millimetres from between the eyes with y down.
// So they stay sharp in close-up, and can move.
uniform float uBlink, uStrain, uUnease;
uniform vec2 uGaze;
uniform vec4 uMood; // lowered lids, smile, awe, parted lips

const float EYE_INNER = 17.0, EYE_WIDTH = 39.0;
const vec3 LASH = vec3(0.018, 0.01, 0.018), BROW = vec3(0.075, 0.09, 0.16), LIP_LINE = vec3(0.24, 0.05, 0.06);

float pixel; // millimetres

// How much of a pixel lies between two heights.
float span(float top, float bottom, float y) {
  return clamp((min(bottom, y + 0.5 * pixel) - max(top, y - 0.5 * pixel)) / pixel, 0.0, 1.0);
}

float stroke(float middle, float weight, float y) {
  return span(middle - 0.5 * weight, middle + 0.5 * weight, y);
}

float oval(vec2 offset, vec2 radii) {
  return clamp((1.0 - length(offset / radii)) * radii.x / pixel + 0.5, 0.0, 1.0);
}

float blot(vec2 offset, vec2 radii) {
  return fall(0.0, 1.0, length(offset / radii));
}

// An arch from 0 to 1, with its crown moved toward the start by a `skew` under 1.
float arch(float along, float skew) {
  return along > 0.0 && along < 1.0 ? abs(sin(PI * pow(along, skew))) : 0.0;
}

vec3 eyeball(vec2 at, float side, float underLid) {
  vec2 iris = vec2(side * (at.x - 35.3), at.y + 0.2) - uGaze * vec2(7.0, -3.5);
  // Fear shrinks the iris.
  iris *= 1.0 + 0.3 * uUnease * uUnease - 0.05 * uMood.z;
  float rays = 1.0 + 0.12 * sin(atan(iris.y, iris.x + 1e-4) * 26.0) * fall(0.2, 0.6, pixel);
  vec3 colour = mix(vec3(0.004, 0.06, 0.11), vec3(0.05, 0.62, 0.55), smoothstep(-6.0, 7.0, iris.y)) * rays;
  colour = mix(colour, vec3(0.7, 1.0, 0.85), 0.8 * blot(iris - vec2(0.0, 6.8), vec2(7.0, 3.6)));
  colour *= 1.0 - 0.45 * oval(iris, vec2(5.0, 6.0));
  colour = mix(colour, vec3(0.002, 0.008, 0.014), oval(iris + vec2(0.0, 0.5), vec2(2.6, 3.8)));
  colour = mix(vec3(0.003, 0.025, 0.04), colour, oval(iris, vec2(8.3, 9.7)));
  colour = mix(vec3(0.93, 0.92, 0.95), colour, oval(iris, vec2(9.2, 10.6)));
  colour *= mix(vec3(0.42, 0.42, 0.58), vec3(1.0), smoothstep(2.2, 3.6, underLid));
  float glint = oval(iris + vec2(3.8, 2.2), vec2(1.9, 1.6));
  float lesserGlint = oval(iris - vec2(4.3, 4.6), vec2(0.9, 0.8));
  return colour + 1.2 * glint + 0.8 * lesserGlint;
}

vec3 withEye(vec3 skin, vec2 at, float side) {
  float along = (at.x - EYE_INNER) / EYE_WIDTH;
  float corners = mix(5.0, -3.0, along);
  float sag = 8.6 - 3.2 * uStrain - 3.4 * uMood.y * uMood.y * uMood.y + 0.8 * uMood.z;
  float lift = 7.9 - 1.2 * uStrain - 5.0 * uMood.x + 3.0 * uMood.z + 2.2 * uUnease;
  float lower = corners + sag * pow(arch(along, 1.3), 0.8);
  float open = corners - lift * pow(arch(along, 0.78 + 0.55 * uStrain), 0.8);
  float upper = mix(open, lower - 1.5 * arch(along, 1.0), uBlink);

  skin = mix(skin, vec3(0.5, 0.17, 0.17), 0.42 * blot(at - vec2(43.0, -6.0), vec2(27.0, 13.0)));
  float crease = stroke(open - 5.4 - 2.0 * uMood.x, 0.7 * arch((along - 0.08) / 0.8, 1.0), at.y);
  skin = mix(skin, vec3(0.3, 0.09, 0.09), 0.7 * crease);
  skin = mix(skin, eyeball(at, side, at.y - upper), span(upper, lower, at.y) * step(uBlink, 0.9));
  skin = mix(skin, vec3(0.16, 0.05, 0.06), stroke(lower, 1.3 * arch((along - 0.3) / 0.72, 1.5), at.y));
  float outerCorner = smoothstep(0.0, pixel, at.x - 53.2 + 0.35 * at.y + 0.06 * at.y * at.y);
  skin = mix(skin, LASH, span(upper, lower + 0.4, at.y) * outerCorner);
  // The lash thickens outward and ends in a wing, above the corner.
  float flick = -4.5 - 22.0 * (along - 0.92) * (1.0 - uBlink);
  float wing = min(upper, mix(upper, flick, smoothstep(0.72, 1.0, along)));
  float weight = (4.3 - 1.8 * uBlink) * pow(arch((along + 0.03) / 1.22, 1.5), 0.75);
  float underside = mix(upper + 0.4, wing, smoothstep(0.98, 1.1, along));
  return mix(skin, LASH, span(wing - weight, underside, at.y) * step(0.01, weight));
}

vec3 withBrow(vec3 skin, vec2 at) {
  float along = (at.x - 13.0) / 47.0;
  float height = mix(-15.5, -19.5, along) - 3.2 * arch(along, 1.5);
  height += uStrain * mix(11.0, 0.5, sqrt(max(along, 0.0)));
  height -= uMood.z * mix(4.5, 5.0, along);
  // Unease lifts the inner end of a brow and flattens the rest.
  height += uUnease * mix(-11.0, 5.0, sqrt(max(along, 0.0)));
  // Effort creases the bridge of her nose.
  float crease = stroke(8.5 + 0.05 * square(at.y + 6.0), 1.1 * arch((at.y + 13.0) / 13.0, 1.0), at.x);
  skin = mix(skin, LIP_LINE, 0.6 * uStrain * crease);
  float weight = (2.9 + 2.0 * uStrain + 1.0 * uUnease) * pow(arch(along, 0.5), 0.7);
  return mix(skin, BROW, stroke(height, weight, at.y));
}

vec3 withNose(vec3 skin, vec2 at) {
  skin = mix(skin, vec3(0.85, 0.3, 0.26), 0.22 * blot(at - vec2(0.0, 33.0), vec2(7.0)));
  float side = oval(at - vec2(2.0 + 0.14 * (at.y - 34.0), 34.0), vec2(1.2, 5.0));
  skin *= mix(vec3(1.0), vec3(0.78, 0.6, 0.58), side * 0.7);
  float tip = stroke(39.4 - 0.2 * at.x * at.x, 0.9 * arch(at.x / 5.6 + 0.5, 1.0), at.y);
  return mix(skin, vec3(0.42, 0.17, 0.15), tip);
}

vec3 withMouth(vec3 skin, vec2 at) {
  // A slight smile stays slight, and a whole one is broad.
  float smile = uMood.y * (0.5 + 0.5 * uMood.y * uMood.y);
  float width = 29.0 + 14.0 * uStrain + 16.0 * smile - 6.0 * uMood.w + 2.0 * uUnease;
  float fullness = arch(at.x / width + 0.5, 1.0);
  float droop = 3.6 * uStrain + (4.6 + 0.09 * at.x) * uUnease - (6.6 - 0.07 * at.x) * smile;
  float line = 59.4 + 0.5 * exp(-0.4 * at.x * at.x) - 0.5 * fullness + droop * (1.0 - fullness) - 3.0 * uStrain;
  float gritted = smoothstep(0.35, 1.0, uStrain);
  float parted = 8.5 * gritted * pow(fullness, 0.3) + (2.5 + 5.0 * uMood.w * uMood.w) * uMood.w * fullness;
  vec3 lip = vec3(0.7, 0.17, 0.19);
  float bow = line - 2.8 * fullness * fullness + 0.7 * exp(-0.3 * at.x * at.x);
  skin = mix(skin, lip, 0.5 * span(bow, line, at.y));
  skin = mix(skin, lip, 0.62 * blot(at - vec2(0.0, line + 2.3 + parted), vec2(13.5, 5.8)) * step(line, at.y));
  skin += 0.2 * oval(at - vec2(-2.0, line + 3.1 + parted), vec2(2.2, 0.55));
  float opening = span(line - 0.5 - 0.8 * gritted, line + parted + 0.5 + 0.8 * gritted, at.y);
  skin = mix(skin, LIP_LINE, opening * min(1.0, 5.0 * fullness));

  float bite = stroke(line + 0.58 * parted, 0.6, at.y);
  vec3 teeth = vec3(0.95, 1.1, 1.3) * (1.0 - 0.5 * gritted * bite) * (0.45 + 0.55 * sqrt(fullness));
  float bared = span(line + 0.5, line + mix(0.45, 1.0, gritted) * parted - 0.5, at.y);
  return mix(skin, teeth, bared * smoothstep(0.1, 0.25, fullness));
}

void main() {
  pixel = max(fwidth(vUv.y), 0.02) * 1.15;
  vec2 mirrored = vec2(abs(vUv.x), vUv.y);
  float flush = 0.24 + 0.1 * uStrain + 0.16 * uMood.z * uMood.y - 0.22 * uUnease;
  float cheek = blot(mirrored - vec2(44.0, 23.0), vec2(26.0, 13.0));
  vec3 albedo = mix(vTint, vec3(0.87, 0.25, 0.23), flush * cheek);
  // Dread draws a cold shadow down over her eyes.
  albedo *= mix(vec3(1.0), vec3(0.62, 0.62, 0.86), 0.8 * uUnease * uUnease * fall(-12.0, 24.0, vUv.y));
  albedo = withBrow(withEye(albedo, mirrored, sign(vUv.x)), mirrored);
  albedo = withMouth(withNose(albedo, vUv), vUv);

  Lamplit at = underLamp();
  // The shadows of her nose and fringe are drawn, away from the flame. Cast ones would be smears.
  float across = dot(at.toLamp, normalize(cross(vec3(0.0, 1.0, 0.0), at.normal) + 1e-5));
  float away = -sign(across) * vUv.x;
  float reach = 6.5 * min(1.0, 2.0 * abs(across)) * arch((vUv.y - 14.0) / 27.0, 3.0);
  float fringeEdge = -17.0 - 30.0 * abs(fract(vUv.x / 23.0 + 0.3) - 0.5) + 0.005 * vUv.x * vUv.x;
  float flame = smoothstep(0.02, 0.18, at.facing) * (1.0 - 0.7 * span(0.6, 0.6 + reach, away));
  flame *= mix(0.2, 1.0, smoothstep(-1.5, 1.5, vUv.y - fringeEdge));
  vec3 light = albedo * (lampOnSkin(at, flame) + 0.45 * moonRim(at) + vAdded);

  gl_FragColor = throughLake(light);
  #include <colorspace_fragment>
}
