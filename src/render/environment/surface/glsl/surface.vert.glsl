#include <lake/common>
#include <surface/surfaceShared>
#include <surface/ripples>

uniform float uHeading; // the camera's
uniform vec2 uDrift;
uniform float uChop, uMoonPath, uCrestHeight;

vec3 facetBetween(vec3 toEye, vec3 toLight, float strength) {
  vec3 halfway = normalize(toEye + toLight);
  return vec3(halfway.xz, strength * fresnelAt(dot(halfway, toEye)));
}

void describeLight() {
  float range = distance(cameraPosition, vWorld);
  vec3 toEye = (cameraPosition - vWorld) / range;
  float calm = min(uChop, 1.0), glow = 0.0;
  for (int i = 0; i < 2; i++) {
    vec3 toLamp = uLanterns[i] - vWorld;
    float reach = length(toLamp);
    vLanternFacets[i] = facetBetween(toEye, toLamp / reach, 0.022 / (1.0 + 0.35 * reach));
    glow += 0.035 * calm / (0.3 + reach * reach * reach);
  }
  vMoonFacet = facetBetween(toEye, uMoon, uMoonPath);
  // Seen edge-on, the moon's path is lit by the few facets steep enough to face the eye, so it reaches the horizon.
  vMoonFacet.xy -= toEye.xz * 0.06 * calm * fall(0.0, 0.16, toEye.y);
  vEye = vec4(toEye, range);
  vWaves.w = 0.05 * calm * fall(20.0, 120.0, range);
  vRipples.xy = uChop * vec2(smoothstep(3.0, 25.0, range), mix(1.1, 0.75, smoothstep(8.0, 70.0, range)));
  vRipples.zw = vec2(0.3 * fall(0.0, 0.3, toEye.y), glow);
  float dusk = 1.0 - 0.5 * uMidnight, backlight = 0.3 + 0.7 * square(square(max(toEye.z, 0.0)));
  vGlows = vec4((0.3 - 0.2 * uMidnight) * smoothstep(0.2, 0.5, toEye.y), dusk * backlight * fall(0.2, 0.95, toEye.y), dusk, 1.5 * calm);
  vMist = vec4(mistColour(-toEye), mistAmount(range));
}

// A vertex's position holds its bearing from straight ahead in x, and its range in z.
void main() {
  vec2 away = position.z * vec2(sin(uHeading + position.x), -cos(uHeading + position.x));
  float range = position.z;
  vec2 xz = cameraPosition.xz + away;
  vec3 waves = vec3(0.0), swell = swellAt(uSwells[0], xz) + swellAt(uSwells[1], xz);
  for (int i = 0; i < 5; i++) {
    // A wave leaves the mesh where the rings grow too wide to carry it.
    waves += waveAt(uWaves[i], xz) * fall(1.6, 3.2, length(uWaves[i].xy) * range * GRID_STEP * max(1.0, range / 30.0));
  }
  vWorld = vec3(xz.x, waves.z + swell.z, xz.y);
  vDrifted = xz - uDrift * uTime;
  vWaves.xyz = vec3(swell.xy, vWorld.y / uCrestHeight);
  #ifndef FINE
  vWaves.xy += waves.xy;
  vWeather = unpackRipples(textureLod(uRipples, placeIn(BROAD, vDrifted), log2(1.0 + 0.2 * range))).z;
  vBearing = uHeading + position.x;
  #endif
  describeLight();
  gl_Position = project(vWorld);
  // The horizon stays in view however near the far plane is.
  gl_Position.z = min(gl_Position.z, gl_Position.w * 0.999995 + step(gl_Position.w, 0.0) * 1e6);
}
