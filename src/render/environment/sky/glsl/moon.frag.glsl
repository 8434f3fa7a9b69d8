#include <lake/common>
#include <lake/output>

uniform float uEclipse;
varying vec2 vDisc;
varying vec3 vDirection;
varying float vClear;

void main() {
  float radius = length(vDisc);
  vec2 globe = vDisc / (1.0 + 0.6 * sqrt(max(1.0 - radius * radius, 0.0)));
  vec3 ground = lakeNoise(globe * 0.26 + vec2(0.3, 0.62));
  float seas = smoothstep(-0.4, 1.7, ground.r + 0.3 * ground.g);
  vec3 face = uMoonlight * mix(1.15, 0.6, seas) * (1.0 + 0.045 * ground.g) * (1.0 - 0.997 * uEclipse);

  float outside = max(radius - 1.0, 0.0);
  float streamers = 1.0 + 0.22 * lakeNoise(vDisc / (radius + 1e-4) * 0.12).r;
  float corona = 1.2 * exp(-outside * 28.0) + 0.3 * exp(-outside * 4.5 * streamers);
  float glow = mix(0.3 * exp(-3.5 * outside), corona, uEclipse) * fall(1.8, 2.8, radius);
  float disc = fall(0.98, 1.012, radius);

  // The sky is redrawn here with the moon in it, so that it is added as light on the canvas and in a linear buffer alike.
  vec4 sky = panorama(normalize(vDirection), 0.0);
  vec3 light = mix(toOutput(sky.rgb + uMoonlight * glow * sky.a), face, disc * sky.a);
  gl_FragColor = vec4(light, 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= fall(mix(2.0, 0.9, min(uDread * 3.0, 1.0)), 2.8, radius) * vClear;
}
