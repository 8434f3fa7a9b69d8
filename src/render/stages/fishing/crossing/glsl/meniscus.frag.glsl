// A dark lip in the water's own colour, with a thread of moonlight along it. Premultiplied.
#include <underwater/medium>

uniform float uClock;
varying vec3 vEdge;

void main() {
  float swelling = sin(1.7 * vEdge.y - 0.8 * uClock) * sin(0.73 * vEdge.y + 0.5 * uClock + 1.0);
  float height = vEdge.z / (1.0 + 0.45 * swelling);
  float lip = smoothstep(-0.05, -0.006, height) * (1.0 - smoothstep(0.003, 0.012, height));
  // The thread is never finer than a pixel, and dims as it widens.
  float width = max(0.004, 2.0 / uFrame.y), off = (height - 0.003) / width, echo = (height + 0.016 + 0.006 * swelling) / (1.5 * width);
  float glitter = 0.65 + 0.35 * sin(9.0 * vEdge.y + 2.0 * uClock) * sin(14.3 * vEdge.y - 1.3 * uClock);
  float thread = (exp(-off * off) + 0.16 * exp(-echo * echo)) * sqrt(0.004 / width) * glitter * (0.45 + 0.55 * exp(-2.5 * vEdge.x * vEdge.x));
  float shade = 0.72 * lip;
  // Blending in linear light, as the composer does, needs more of it to dim as much.
  if (linearToOutputTexel(vec4(0.25)).r < 0.3) shade = 1.0 - pow(1.0 - shade, 2.2);
  float cover = min(shade + thread, 1.0);
  vec3 moonlit = mix(uLevel / (uLevel.g + uLevel.b + 1e-4), vec3(0.75, 0.88, 1.0), 0.7);
  gl_FragColor = vec4(mix(0.22 * exposed(uLevel), 0.85 * moonlit, min(thread * thread / (cover * cover + 1e-4), 1.0)), 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= cover;
}
