#include <lake/common>
#include <lake/output>

varying vec3 vWorld, vNormal, vColour;
varying float vPresence;

void main() {
  clipToPass(vWorld);
  if (vPresence <= hash(gl_FragCoord.xy)) discard;
  vec3 normal = normalize(vNormal), toEye = normalize(cameraPosition - vWorld);

  // Lit more than the bank is, and more again from afar, or a coat would be lost among the reeds.
  float standOut = mix(1.0, 1.35, smoothstep(14.0, 30.0, distance(cameraPosition, vWorld)));
  // Some of the night's blue is taken out, so that a coat stays red.
  vec3 night = uSkylight * 0.95 + moonAndSkyLight(normal) * 0.25;
  vec3 light = vColour * mix(night, vec3(night.g), 0.5) * (0.85 + 0.45 * normal.y);
  // The moon silvers the hair along a back. The band is broad, since a thin one breaks into glitter.
  float grazing = smoothstep(0.1, 0.7, 1.0 - abs(dot(normal, toEye)));
  float moonward = smoothstep(0.2, 0.9, dot(normal, normalize(uMoon + vec3(0.0, 2.0, 0.0))));
  light += (0.11 * uMoonlight + 0.35 * uSkylight) * grazing * moonward;
  light *= standOut;

  gl_FragColor = vec4(toOutput(throughAir(throughWater(light, vWorld), vWorld)), 1.0);
  #include <colorspace_fragment>
}
