#include <tank/water>

// Shadows.ts says what these hold.
attribute vec4 place, shape;
varying vec3 vShade;

void main() {
  float blur = 0.15 + 0.1 * place.w;
  vec2 own = position.xz * (shape.y * vec2(0.2, 0.48) + blur);
  vec2 turned = mat2(cos(shape.x), sin(shape.x), -sin(shape.x), cos(shape.x)) * own;
  vec3 world = place.xyz + vec3(turned.x, dot(turned, shape.zw) + 0.1 + 0.02 * shape.y, turned.y);
  vShade = vec3(position.xz, transmittance(world).g * min(uSunlight + 0.3, 1.0) * shape.y / (shape.y + 3.0 * blur));
  gl_Position = projectionMatrix * (viewMatrix * vec4(world, 1.0));
}
