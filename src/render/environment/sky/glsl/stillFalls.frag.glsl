#include <lake/common>
#include <sky/bake>
#include <sky/fallingWater>

// The falls are baked as well as drawn live, so that the water reflects them.
void main() {
  vec2 angles = anglesHere();
  vec4 water = fallingWater(degrees(angles), vTrait);
  gl_FragColor = store(water.rgb, directionOf(angles), water.a * water.a * 0.6);
}
