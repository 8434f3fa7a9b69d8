#include <lake/common>

uniform float uTension, uPulse;
varying vec2 vLine;
varying float vDepth, vReach, vScale;

const vec3 SLACK = vec3(0.5, 0.9, 0.84), TAUT = vec3(0.95, 1.0, 0.95), PARTING = vec3(1.0, 0.25, 0.38), GOLD = vec3(1.0, 0.68, 0.26);

void main() {
  float off = abs(vLine.x);
  float core = clamp(mix(0.85, 0.95, uTension) * vScale - off, 0.0, 1.0);
  float glow = square(1.0 - off / vReach);
  // It dims as it sinks, but can still be followed to the fish.
  float strength = mix(0.62, 0.28, smoothstep(0.03, 0.4, vDepth)) * (vLine.y < 0.0 ? 0.4 : 1.0);
  vec3 colour = mix(mix(SLACK, TAUT, smoothstep(0.2, 0.6, uTension)), PARTING, smoothstep(0.78, 0.96, uTension));

  float behindPulse = (vLine.y - 1.0 + uPulse) * 9.0;
  float pulse = step(0.0, uPulse) * exp(-abs(behindPulse) * (behindPulse < 0.0 ? 5.0 : 0.9));
  float bright = min(1.0, pulse * (core + 0.9 * glow * glow + 0.2 * glow));
  gl_FragColor = vec4(mix(colour, GOLD * (1.0 + 0.8 * glow), min(1.0, 3.0 * pulse)), 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= max(core * strength, bright);
}
