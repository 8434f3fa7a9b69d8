#include <lake/common>
#include <sky/atInfinity>

// A star's position holds its bearing and elevation in degrees, and its brightness.
uniform float uStarlight; // 0 for the stars themselves, otherwise the strength of their images in the water
uniform float uStarSize;
varying vec4 vLight;

// Where the water mirrors a star, swaying with the slope of the waves.
vec4 inWater(vec3 direction) {
  vec2 xz = cameraPosition.xz + direction.xz * cameraPosition.y / direction.y;
  vec2 slope = waveAt(uWaves[0], xz).xy + waveAt(uWaves[1], xz).xy;
  xz += slope * distance(xz, cameraPosition.xz) * 0.5;
  return project(vec3(xz.x, 0.0, xz.y));
}

void main() {
  vec3 direction = directionAt(position.xy);
  float seed = fract(position.x * 7.31);
  float clear = square(square(panorama(direction, 0.0).a)) * (1.0 - dreadVeil(direction)) * smoothstep(0.0, 0.08, direction.y);
  float dazzle = smoothstep(0.07, 0.35, distance(direction, uMoon));
  float twinkle = 0.85 + 0.15 * sin(uTime * 2.0 + seed * 90.0);
  vec3 colour = mix(vec3(0.62, 0.8, 1.0), vec3(1.0, 0.85, 0.68), seed * seed);
  bool mirrored = uStarlight > 0.0;
  vLight = vec4(colour, position.z * clear * dazzle * twinkle * (1.0 + 0.5 * uMidnight) * (mirrored ? uStarlight * (1.0 - direction.y) : 1.0));
  gl_Position = mirrored ? inWater(direction) : atInfinity(mat3(viewMatrix) * direction);
  // A point under two pixels wide would flicker, so a smaller star is dimmed instead.
  float size = uStarSize * (2.2 + 2.2 * position.z);
  gl_PointSize = max(size, 2.0);
  vLight.a *= sqrt(size / gl_PointSize);
}
