#include <underwater/light>

uniform highp sampler3D uLumps;
uniform vec3 uCrust[3];
varying vec3 vWorld, vOutward, vOwn;
varying float vTip;

const vec3 LIVING_LIGHT = vec3(0.25, 1.5, 1.35);

// Dark rock, with living light along its edge and thickest at its end, which is what the line must clear.
void main() {
  vec4 lumps = texture(uLumps, 0.16 * vOwn) + 0.6 * texture(uLumps, 0.6 * vOwn.zyx) - 0.8;
  vec3 outward = normalize(vOutward + 1e-6), normal = normalize(outward - 1.3 * lumps.xyz);
  float edge = 1.0 - abs(dot(outward, normalize(cameraPosition - vWorld)));
  vec3 albedo = mix(vec3(0.05, 0.055, 0.06), 0.45 * uCrust[0], smoothstep(0.4, 0.95, normal.y)) * (0.15 + smoothstep(-0.4, 0.3, lumps.a));
  vec3 light = lightUnderWater(albedo, 0.0, 0.9, 0.0, vWorld, normal);
  float polyps = smoothstep(0.66, 0.74, texture(uLumps, 0.75 * vOwn).a + 0.14 * (vTip - 0.9));
  light += LIVING_LIGHT * (0.8 * polyps * vTip + 1.3 * smoothstep(0.4, 0.85, edge) * smoothstep(0.35, 0.9, vTip) + 0.5 * smoothstep(0.86, 0.98, vTip));
  // It is veiled as if it were much nearer, so that it stands black against any water, until it is nearly out of sight.
  float near = mix(0.25, 1.0, smoothstep(0.55, 0.95, distance(vWorld, cameraPosition) / uSight.x));
  gl_FragColor = vec4(seenUnderWater(light, mix(cameraPosition, vWorld, near)), 1.0);
  #include <colorspace_fragment>
}
