#include <lake/common>
#include <scenery/sightLine>
#include <scenery/placed>

// A card that faces the eye. Grain is its corner, glow its strength, and figure its radius in metres.
varying vec2 vCorner;
varying vec3 vLight;

void main() {
  vCorner = grain;
  vec3 world = placed();
  vec4 seen = viewMatrix * vec4(world, 1.0);
  float range = length(seen.xyz);
  float beat = traits.y > 0.0 ? smoothstep(-0.6, 0.8, sin(uTime * 0.7 + traits.y * 190.0)) : uFlame.r;
  vLight = colour * traits.x * beat * (1.0 - mistAmount(range)) * smoothstep(0.6, 2.0, range / max(traits.w, 1.0));
  // It goes out with its lamp. One that blinks has no lamp.
  vec4 sight;
  float overCut;
  measureFromSightLine(world, sight, overCut);
  if (traits.y == 0.0) vLight *= 1.0 - inTheWay(sight, overCut);
  // Drawn a little nearer than it is, to clear its own lamp.
  seen.xyz *= 1.0 - min(0.3 * traits.w / range, 0.5);
  seen.xy += grain * max(traits.w, range * 0.006);
  gl_Position = projectionMatrix * seen;
}
