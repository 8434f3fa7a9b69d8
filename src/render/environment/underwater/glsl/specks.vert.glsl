// Marine snow, bubbles and living lights: one quad each, drawn out along its motion past the eye.
#include <underwater/medium>

uniform vec3 uStreak; // metres that the water moves past the eye while the shutter is open
uniform vec3 uDrifted; // metres that it has moved so far
uniform vec4 uPlankton; // the colour of the living lights that drift everywhere, and how much the snow shows
attribute vec4 place; // position, radius
attribute vec4 shine; // its own light, and how much it reflects
attribute vec4 travel; // the way that it goes before it starts again, and how often it does so in a second
attribute vec3 habit; // the side of the box in which it repeats round the eye (0 if it has a place), its twinkle, its phase
varying vec3 vShine, vBehind;
varying vec4 vShape; // across and along in radii, half its length, its cover
varying float vHalo; // a living light's radius in cores, and 0 for what only reflects

void main() {
  float room = habit.x, turn = 6.2832 * habit.z, showing = 1.0;
  vec3 world = place.xyz, wander = sin(uWaterTime * vec3(0.31, 0.23, 0.27) + turn * vec3(1.0, 7.0, 13.0));
  vec4 light = shine;
  if (room > 0.0) {
    vec3 within = fract((world + uDrifted + 0.05 * wander - cameraPosition) / room) - 0.5;
    world = cameraPosition + within * room;
    showing = 1.0 - smoothstep(0.38, 0.5, length(within));
    light *= uPlankton;
  } else if (travel.w > 0.0) {
    float gone = fract(uWaterTime * travel.w + habit.z);
    world += travel.xyz * gone + 0.012 * length(travel.xyz) * gone * (3.0 * wander + sin(uWaterTime * vec3(5.0, 0.0, 4.3) + 9.0 * turn));
    showing = smoothstep(0.0, 0.04, gone) * (1.0 - smoothstep(0.8, 1.0, gone));
  }
  float pulse = 0.5 + 0.5 * sin(uWaterTime * (0.7 + habit.z) + 5.0 * turn);
  showing *= mix(1.0, pulse * pulse * pulse, habit.y);

  // A stream's own speed shows too, unless nothing is to streak.
  vec3 streak = uStreak + travel.xyz * travel.w * 0.04 * step(1e-6, length(uStreak));
  vec3 seen = (viewMatrix * vec4(world, 1.0)).xyz, moved = seen + mat3(viewMatrix) * streak;
  float far = max(-seen.z, 1e-3), focal = distance(cameraPosition, uFocus);
  // A stream is thick enough to hide the play, so it thins out in front of it.
  if (travel.w > 0.0) showing *= smoothstep(0.35, 0.85, far / focal);
  vec2 run = (moved.xy / max(-moved.z, 0.5 * far) - seen.xy / far) / uSight.y + 1e-4;

  // The lens is focused on the play. What is spread by blur or motion is dimmed to match.
  float size = place.w / (far * uSight.y);
  // What drifts is drawn larger in a wide shot, where at its true size it would be lost between the pixels.
  if (room > 0.0) size *= 1.0 + (shine.a > 0.0 ? 1.2 : 0.2) * smoothstep(1.0, 6.0, focal);
  float blur = 0.0035 * uFrame.y * max(focal / far - 1.0, 0.0);
  // A living light has a halo, and shows however small it is.
  vHalo = step(shine.a, 0.0);
  float core = max(size + blur, 1.2), radius = core + vHalo * min(2.0 * core, 0.03 * uFrame.y), stretch = 0.5 * length(run) / radius;
  float cover = showing * pow(size / core, 1.3 - 0.95 * vHalo) / sqrt(1.0 + stretch);
  vHalo *= radius / core;
  vShape = vec4(position.x, position.y * (1.0 + stretch), stretch, cover);
  vec2 along = normalize(run), corner = radius * (vShape.x * vec2(along.y, -along.x) + vShape.y * along);

  vec3 water = openWater(normalize(world - cameraPosition + 1e-6));
  vec3 arriving = 1.4 * lampLight(world) + 2.0 * water + 0.14 * uMoonlight * moonlightShare(world.y);
  vShine = onScreen(exposed(light.rgb * sqrt(clarity(far)) + light.a * arriving * clarity(far)));
  vBehind = onScreen(exposed(water));
  gl_Position = projectionMatrix * vec4(seen.xy + corner * far * uSight.y, seen.z, 1.0);
  if (world.y > uSurface || far < 0.2 * focal || cover * max(vShine.r, vShine.b) < 0.006) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
