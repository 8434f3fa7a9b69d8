#include <medium>
#include <leviathan/shared>
#include <leviathan/spine>

uniform vec3 uOpen;
attribute vec4 paint; // colour, glow
attribute vec4 opening; // its travel when wide open, and what opens it
attribute vec4 rig; // the x that carries it, how far it wavers, its part, 1 if it takes the colour of the shine

// Radians: a spark is never smaller than this, so that its lights still draw it from far off.
const float SMALLEST_SPARK = 0.009;

void main() {
  vec4 turn;
  // A folded wing lies along the flank, and bends with it.
  float carrier = opening.w == WINGS ? mix(rig.x, position.x, clamp(FOLDED - uOpen.z, 0.0, 1.0)) : rig.x;
  vec3 backbone = backboneAt(carrier, turn);
  float flank = position.z < 0.0 ? -1.0 : 1.0;
  float drift = 1.7 * uBeat - 0.24 * position.x - 0.1 * abs(position.z);
  vec3 point = position + opening.xyz * uOpen[int(opening.w)] + rig.y * vec3(0.0, sin(drift), flank * cos(0.8 * drift));

  int part = int(rig.z);
  vPart = rig.z;
  vPlace = backbone + uUnit * turned(point - vec3(carrier, 0.0, 0.0), turn);
  // The two flanks meet along the midline, where each knows only its own slope.
  vOutward = turned(part == SKIN && position.z == 0.0 ? vec3(normal.xy, 0.0) : normal, turn);
  vAftward = turned(vec3(1.0, 0.0, 0.0), turn);
  vRest = position;
  vSkin = uv;
  vPaint = vec4(mix(paint.rgb, uShine, rig.w), paint.a);
  float band = 0.5 + 0.5 * sin(0.16 * position.x - 2.2 * uBeat);
  vRadiance = uBrightness * (1.0 + uPulse * (0.9 * band * band * band - 0.3));

  vec4 seen = viewMatrix * vec4(mediumPosition(vPlace), 1.0);
  if (part == SPARK) {
    float radius = max(abs(uv.x) * uUnit, -seen.z * SMALLEST_SPARK);
    vSkin = sign(uv);
    // Brought toward the eye, or the skin that it lies on would cut its halo.
    seen.xyz += vec3(vSkin * radius, 0.0) - normalize(seen.xyz) * 0.5 * abs(uv.x) * uUnit;
  }
  gl_Position = projectionMatrix * seen;
}
