#include <lake/common>
#include <leviathan/spine>
#include <surface/afloat>

// A sheet of foam that goes with the track: on the crests, round the rocks, and in the wakes of the skiff and the Leviathan.
uniform vec4 uSurf[SURF_SLOTS]; // x, z, half its width, how far it stands
uniform vec3 uBow;
uniform float uSurge, uSpeed;
varying vec2 vFoam; // how much, and how much of that is lit by the Leviathan

// A wake that spreads astern of a point.
float trail(vec2 off, float width, float reach) {
  float astern = max(off.y, 0.0);
  return fall(0.3, 1.0, length(vec2(off.x / (width + 0.22 * astern), min(off.y, 0.0) / width))) * fall(0.0, reach, astern);
}

void main() {
  float ahead = 0.5 + 0.5 * position.y;
  vec2 own = vec2(position.x * (14.0 + 26.0 * ahead), 9.0 - 80.0 * ahead * (0.35 + 0.65 * ahead));
  floatAt((modelMatrix * vec4(own.x, 0.0, own.y, 1.0)).xz);

  float surf = 0.0, wake = 0.0;
  for (int i = 0; i < SURF_SLOTS; i++) {
    vec2 off = own - uSurf[i].xy;
    surf = max(surf, uSurf[i].w * fall(0.8, 3.0, length(vec2(max(abs(off.x) - uSurf[i].z, 0.0), 0.55 * off.y))));
  }
  for (int joint = 0; joint <= TAIL_JOINT; joint += 3)
    wake = max(wake, fall(1.2, 3.2, abs(uJoints[joint].y)) * trail(vWorld.xz - uJoints[joint].xz, 3.4, 22.0));
  float skiff = min(uSpeed, 1.0) * trail(own - uBow.xz + vec2(0.0, 1.2), 1.5, 16.0);
  float crest = 0.7 * uSurge * smoothstep(0.35, 1.2, vWorld.y);
  float within = fall(0.7, 1.0, abs(position.x)) * fall(0.8, 1.0, ahead);
  vFoam = vec2(max(max(1.1 * surf, 0.85 * wake), max(0.95 * skiff, crest)) * within, wake);
}
