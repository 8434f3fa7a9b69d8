#include <lake/common>
#include <lake/output>

uniform vec3 uShine;
varying vec3 vWorld, vOutward, vOwn;
varying float vTip;

// Wet basalt. The Leviathan's light is on it and white water round its foot, so that it shows against the darkest sea.
void main() {
  vec3 facet = cross(dFdx(vWorld), dFdy(vWorld));
  vec3 grain = lakeNoise(vec2(0.11 * (vOwn.x + vOwn.z), 0.16 * vOwn.y));
  vec3 normal = normalize(normalize(vOutward + 1e-6) + 1.4 * facet * inversesqrt(dot(facet, facet) + 1e-30) + 0.25 * grain.grg);
  vec3 toEye = normalize(cameraPosition - vWorld);
  float dry = -depthUnderSurface(vWorld), edge = 1.0 - abs(dot(normal, toEye));
  float near = fall(20.0, 75.0, distance(cameraPosition, vWorld));
  vec3 key = mix(uShine, vec3(1.0), 0.55) * (0.25 + near) * square(max(dot(normal, vec3(-0.62, 0.55, 0.56)), 0.0));
  vec3 light = vec3(0.075, 0.085, 0.11) * max(1.0 + 0.45 * grain.g, 0.15) * (moonAndSkyLight(normal) + key);
  light += (0.2 * uMoonlight + 0.2 * uShine) * edge * edge * edge;
  light += mix(uShine, vec3(1.0), 0.5) * 0.5 * fall(0.1, 0.36, dry - 0.13 * grain.g - 0.09 * grain.b);
  clipToPass(vWorld);
  gl_FragColor = vec4(toOutput(mix(uDeepWater, throughAir(light, vWorld), smoothstep(-0.3, 0.0, dry))), 1.0);
  #include <colorspace_fragment>
}
