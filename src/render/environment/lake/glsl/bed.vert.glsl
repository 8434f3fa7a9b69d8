#include <lake/common>

// All that varies slowly is worked out here, since the bed can fill the screen.
uniform vec3 uBedLight, uCaustics;
uniform float uTile, uLostAt;
varying vec4 vCausticPlaces;
varying vec3 vStonePlace; // in tiles, and the noise that lays the sand
varying vec3 vLight, vCaustics;
varying vec3 vLoss; // the light that the water takes, as a power of e
varying vec3 vSight; // how near it is to being lost in the deep, how sheer it is, how distinct

// Metres that it falls away at midnight.
const float FALL = 14.0;

void main() {
  vec3 toEye = normalize(cameraPosition - position);
  float steepness = abs(toEye.y), depth = -position.y;
  vCausticPlaces = vec4(position.xz * 0.23, position.zx * 0.33) + uTime * vec4(0.008, 0.014, -0.012, -0.005);
  vStonePlace = vec3(position.xz / uTile, 8.0 * textureLod(uNoise, position.xz / uTile * 0.09, 2.0).r - 4.0);

  // A low eye sees mostly the shaded sides of the stones.
  float seenLit = (0.46 + 0.75 * smoothstep(0.15, 0.7, steepness)) * (1.0 - 0.7 * uDread);
  vLight = seenLit * (uBedLight * (0.55 + 0.45 * normal.y * normal.y) + 0.4 * lanternLight(position, normal));
  vCaustics = seenLit * uCaustics / (1.0 + 0.6 * depth);
  vLoss = uExtinction * pathInWater(position, depth) - 2.0 * log(1.001 - uMidnight);
  // Water blurs an outline, so a steep slope fades as it turns away from the eye.
  float distinct = mix(1.0, smoothstep(0.25, 0.95, dot(normal, toEye)), fall(0.8, 0.96, normal.y));
  vSight = vec3(depth / uLostAt, fall(0.4, 0.8, normal.y), distinct);
  // As in apparent(), but about still water: the cells are too wide to follow the waves.
  gl_Position = project(position * vec3(1.0, 0.42 + 0.35 * steepness, 1.0) - vec3(0.0, FALL * uMidnight, 0.0));
}
