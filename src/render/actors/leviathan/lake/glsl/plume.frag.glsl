#include <lake/common>

uniform vec3 uShine;
varying vec4 vPlume;

// A sheet at its foot, which tears into streaks and then into drops as it rises and ages.
void main() {
  float rise = vPlume.y, life = vPlume.z;
  float streaks = lakeNoise(vec2(2.0 * vPlume.x, 0.07 * rise - 0.05 * life)).g;
  float drops = lakeNoise(vec2(5.0 * vPlume.x, 0.9 * rise - 0.4 * life)).g;
  float water = smoothstep(0.0, 1.3, 0.55 * streaks + (0.2 + 0.5 * rise) * drops + 1.25 - 1.5 * rise - 1.3 * life);
  float cover = water * fall(0.8, 1.0, rise) * fall(0.6, 1.0, life) * (0.45 + 0.4 * vPlume.w);
  gl_FragColor = vec4(mix(0.45 * uShine, vec3(0.62, 0.8, 0.9), smoothstep(0.0, 1.0, rise + 0.3 * streaks)), 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= cover;
}
