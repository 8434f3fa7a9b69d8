// What any stage of a lake material may use.
#include <core/fall>
#include <lake/light>

uniform float uTime;
uniform sampler2D uPanorama, uNoise, uRipples;

#define PI 3.141592653589793

float square(float x) { return x * x; }

// Bracketed, so that the two matrices are not multiplied together for every vertex.
#define project(world) (projectionMatrix * (viewMatrix * vec4(world, 1.0)))

float hash(vec2 p) {
  p = fract(p * vec2(0.13731, 0.27193));
  p += dot(p, p.yx + 41.37);
  return fract(p.x * p.y * 7.13);
}

// Tiling noise: soft in R and rough in G (mean 0, deviation 1), caustics in B (mean 1). The texture is 8-bit, so read it here.
vec3 lakeNoise(vec2 uv) {
  return texture2D(uNoise, uv).rgb * 8.0 - vec3(4.0, 4.0, 0.0);
}

// Tiling wind ripples: slope in RG and height in B (mean 0, deviation about 1), squared slope in A.
vec4 unpackRipples(vec4 stored) { return stored * 8.0 - vec4(4.0, 4.0, 4.0, 0.0); }
vec4 lakeRipples(vec2 uv) { return unpackRipples(texture2D(uRipples, uv)); }

// The panorama spends more of its texels near the horizon, and a few more near the moon. See sky/panoramaSpace.ts.
const vec2 CROWDING = vec2(0.35, 2.2);
const float PANORAMA_RANGE = 1.2;

vec2 panoramaPlace(float bearing, float rise) {
  vec2 at = vec2(bearing / PI, abs(rise));
  at *= (1.0 + CROWDING) / (1.0 + CROWDING * abs(at));
  return vec2(0.5 + 0.5 * at.x, at.y);
}

// What midnight leaves of the baked sky: less, and nearer indigo.
vec3 skyKept() { return PANORAMA_RANGE * mix(vec3(1.0), vec3(0.5, 0.24, 0.46), uMidnight); }

// The sky and shore at a bearing in radians. `rise` is the sine of the elevation.
vec4 panoramaAt(float bearing, float rise, float blur) {
  vec4 stored = textureLod(uPanorama, panoramaPlace(bearing, rise), blur);
  return vec4(stored.rgb * stored.rgb * skyKept(), stored.a);
}

// The sky and shore along a unit direction, without the moon's disc. `blur` is a mip level, 0 to about 6.
// Alpha says how much of the moon and stars gets through.
vec4 panorama(vec3 direction, float blur) {
  return panoramaAt(atan(direction.x + 1e-6, -direction.z), direction.y, blur);
}
