#include <underwater/medium>

attribute vec2 birth; // when, and its radius
varying vec3 vShine, vBehind;
varying float vPixels;

const float LIFE = 2.8;

void main() {
  float age = uWaterTime - birth.x, turn = 977.0 * (position.x + position.z);
  float rise = (0.06 + 3.2 * sqrt(birth.y)) * age;
  vec3 world = position + uCurrent * age + vec3(0.0, rise, 0.0) + 0.07 * sqrt(max(rise, 0.0)) * sin(age * vec3(3.1, 0.0, 2.3) + turn * vec3(1.0, 0.0, 1.7));
  vec3 sight = world - cameraPosition;
  float reach = length(sight) + 1e-6, pixels = 2.0 * birth.y / (reach * uSight.y);
  vPixels = clamp(pixels, 2.0, 0.035 * uFrame.y + 2.0);
  vec3 water = openWater(sight / reach);
  vec3 light = 0.5 * lampLight(world) + 3.0 * water + 0.25 * uMoonlight * moonlightShare(world.y);
  vShine = onScreen(exposed(light * clarity(reach))) * min(pixels / 2.0, 1.0) * (1.0 - smoothstep(0.5 * LIFE, LIFE, age));
  vBehind = onScreen(exposed(water));
  gl_PointSize = vPixels;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
  if (age < 0.0 || age > LIFE || birth.y == 0.0 || world.y > uSurface) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
