#include <tank/water>

varying float vAlpha, vHollow;

void main() {
  float radius = length(gl_PointCoord - 0.5) * 2.0;
  float speck = 1.0 - smoothstep(0.2, 1.0, radius);
  float bubble = (1.0 - smoothstep(0.75, 1.0, radius)) * (0.25 + radius * radius * (2.2 - 1.6 * gl_PointCoord.y));
  gl_FragColor = vec4(mix(uLamp, vec3(0.8, 1.0, 1.0), 0.6), vAlpha * mix(speck, bubble, vHollow));
  #include <colorspace_fragment>
}
