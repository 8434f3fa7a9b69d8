// Fish that are only scenery. Each swims round an ellipse of its own, and is lit at its few vertices.
#include <underwater/medium>

attribute vec3 colour;
attribute vec4 home; // the ellipse's centre, and the fish's length
attribute vec4 course; // the ellipse's radii in x and z, radians a second, the angle at which it starts
attribute vec4 coat; // colour, and its own light as a multiple of that
attribute vec3 build; // the depth of its body, how many lengths it keeps from the eye (0 for a small one), 1 if its tail beats up and down
varying vec3 vLight;

void main() {
  float angle = course.w + course.z * uWaterTime, size = home.w, own = 37.0 * (home.x + home.y + course.w);
  float heave = 0.05 * min(course.x, course.y);
  vec3 middle = home.xyz + vec3(course.x * cos(angle), heave * sin(3.0 * angle), course.y * sin(angle));
  middle += 0.4 * min(size, 0.5) * sin(uWaterTime * vec3(0.9, 0.6, 0.7) + own);
  vec3 ahead = normalize(sign(course.z) * vec3(-course.x * sin(angle), 3.0 * heave * cos(3.0 * angle), course.y * cos(angle)) + 1e-5);

  // None comes near enough to be taken for a fish that she can reach: small ones dwindle, and large ones stand off.
  vec3 away = middle - cameraPosition;
  float focal = distance(cameraPosition, uFocus), level = length(away.xz) + 1e-4;
  if (build.y > 0.0) middle.xz = cameraPosition.xz + away.xz * max(1.0, max(build.y * size, focal + 0.7 * size) / level);
  else size *= smoothstep(1.0, 1.25, length(away) / max(focal + 0.8, 14.0 * size));

  // Far ones grow toward five pixels, so that a school keeps its bulk and does not sparkle.
  size *= clamp(5.0 * uSight.y * length(away) / home.w, 1.0, 1.7);

  float beat = uWaterTime * 4.5 * inversesqrt(home.w) * (build.y > 0.0 ? 0.6 : 1.0) + own, aft = position.z + 0.5;
  vec3 body = position * vec3(1.0, build.x, 1.0);
  body.xy += vec2(1.0 - build.z, build.z) * 0.08 * aft * aft * sin(beat - 4.0 * aft);
  body.y += 0.55 * position.x * position.x * (0.35 + sin(0.8 * beat - 2.0 * abs(position.x)));
  // A roll now and then throws the moon off its flank.
  float roll = build.y > 0.0 ? 0.4 * sign(course.z) : 0.35 * sin(1.1 * uWaterTime + 2.0 * angle + 0.15 * sin(own) * 9.0);
  vec3 side = normalize(cross(ahead, vec3(0.0, 1.0, 0.0)) + vec3(0.0, roll, 0.0));
  mat3 turned = mat3(side, cross(side, ahead), -ahead);
  vec3 world = middle + turned * body * size, outward = turned * normal;
  world.y = min(world.y, uSurface);

  vec3 sight = world - cameraPosition, albedo = colour * coat.rgb;
  float reach = length(sight) + 1e-6, flash = build.y > 0.0 ? 0.0 : smoothstep(0.26, 0.35, roll);
  vec2 facing = facingLights(world, outward, 0.0);
  vec3 arriving = moonlightShare(world.y) * (ambientOn(outward) + uMoonlight * (0.6 * facing.x + 0.7 * flash)) + lampLight(world) * facing.y;
  vLight = throughWater(albedo * (arriving + coat.a), sight / reach, reach);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
