#include <lake/common>
#include <landing/waveShape>

const float LAST_BEARING = 1.5;
// The mesh starts under the camera, so that the page's darkness covers the near water too.
const float LOWEST_CLIMB = -0.3;

vec3 onWave(float bearing, float climb) {
  float undulation = 1.0 + 0.012 * sin(bearing * 31.0 - uTime * 0.6) + 0.005 * sin(bearing * 73.0 - uTime * 0.9);
  float radius = mix(FOOT_RADIUS, CREST_RADIUS, climb);
  float height = crestHeight(bearing) * undulation * pow(max(climb, 1e-4), 2.8);
  return (modelMatrix * vec4(-radius * sin(bearing), height, -radius * cos(bearing), 1.0)).xyz;
}

void describeFace() {
  float crest = crestHeight(vBearing);
  float steepness = (crestHeight(vBearing + 0.01) - crest) / (0.01 * CREST_RADIUS);
  vFace.x = length(vec2((vBearing - FIRST_BEARING) * CREST_RADIUS, vWorld.y));
  vFace.y = max(1.0 - vClimb, 0.0) * (1.0 + crest * 2.8) / sqrt(1.0 + steepness * steepness);
  // The glow dims toward the left, where the headline stands.
  float lit = smoothstep(0.02, 0.6, crest) * (1.0 - 0.6 * smoothstep(0.05, 0.36, vBearing));
  vTones = vec3(smoothstep(-0.16, 0.24, vBearing + 0.06 * (0.6 - vClimb)), fall(0.05, 0.45, vBearing), lit);
  vSky = skyOnFace(vNormal);
}

void main() {
  // Columns crowd where the crest is on the screen.
  vBearing = mix(FIRST_BEARING, LAST_BEARING, 0.45 * uv.x + 0.55 * pow(uv.x, 6.0));
  vClimb = mix(LOWEST_CLIMB, 1.0, uv.y);
  vWorld = onWave(vBearing, vClimb);
  vNormal = normalize(cross(onWave(vBearing, vClimb + 0.01) - vWorld, onWave(vBearing + 0.004, vClimb) - vWorld));
  vWorld.y += surfaceHeight(vWorld.xz) * fall(0.0, 0.6, vWorld.y);
  describeFace();
  gl_Position = project(vWorld);
}
