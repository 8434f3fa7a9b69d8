#include <underwater/medium>
#include <underwater/clearing>
#include <underwater/solidVaryings>

uniform highp sampler3D uLumps;
attribute vec3 colour;
attribute vec2 grain;
attribute vec4 traits; // glow, sway, 1 if afloat or -1 if it turns to the eye, figure

vec3 pressed(vec3 ground) {
  vec2 place = fromEye(ground);
  return ground - vec3(0.0, cleared(place) * max(ground.y - clearingFloor(place), 0.0), 0.0);
}

#if !defined(GROUND) && !defined(PAINTED)
  attribute vec4 spine; // the middle of its row of the sheet, and that row's radius
  attribute vec2 foothold; // the metres within which it is drawn, and the height of the bed that it rides on, if any

  vec3 swayAt(vec3 at) {
    float flow = length(uCurrent), phase = 0.9 * at.x + 0.7 * at.z - 1.3 * at.y;
    vec3 idle = sin(uWaterTime * vec3(0.83, 0.5, 0.61) + phase + vec3(0.0, 1.0, 2.0)) * vec3(0.6, 0.12, 0.6);
    // Every current runs toward +z, and so does the wave in a weed.
    float flutter = sin(3.6 * uWaterTime - 3.0 * phase);
    return idle + (uCurrent * (1.6 + 0.35 * flutter) + 0.5 * flutter * vec3(-uCurrent.z, flow, uCurrent.x)) / (0.5 + flow);
  }

  // Each row shrinks to its spine in the clearing, so that nothing is ever cut open.
  vec3 placed(inout vec3 outward) {
    vec3 middle = spine.xyz + traits.y * swayAt(spine.xyz), off = position - spine.xyz;
    if (traits.z > 0.5) return middle + off + vec3(0.0, uSurface - middle.y + spine.y, 0.0);
    if (traits.z < -0.5) {
      // A blade's normal holds its direction. Far off it is widened toward a pixel, so that it does not break up.
      vec3 toEye = cameraPosition - middle, across = normalize(cross(normal, toEye) + 1e-6);
      off = across * grain.x * clamp(0.6 * uSight.y * length(toEye), spine.w, 3.0 * spine.w);
      outward = cross(across, normal) + 0.8 * grain.x * across;
    }
    #ifdef GLOW
      // A bell that drifts also beats: a quick squeeze, and a slow easing.
      float beat = 1.9 * uWaterTime + 0.8 * (spine.x + spine.z) + 2.0 * spine.y;
      if (traits.z > -0.5) off *= 1.0 + 0.13 * min(30.0 * traits.y, 1.0) * traits.w * sin(beat + 0.7 * sin(beat));
    #endif
    // It dwindles before its patch is dropped, so that nothing pops.
    off *= 1.0 - smoothstep(0.8, 1.0, distance(middle, cameraPosition) / foothold.x);
    float ridden = foothold.y - pressed(vec3(spine.x, foothold.y, spine.z)).y;
    middle.y -= ridden;
    #ifdef STONE
      if (foothold.y > -999.0) return middle + off;
    #endif
    vec2 place = fromEye(middle);
    float floorY = clearingFloor(place), gone = cleared(place);
    #ifdef WOOD
      // A post's rows are far apart, so it is cut lower, or it would leave a spike in front of the eye.
      floorY -= 1.3 * clamp(1.0 - place.y / max(uClearing.z, 1e-3), 0.0, 1.0);
    #endif
    // Thin things may stay at the picture's edges, to frame it.
    if (spine.w > 0.0 && spine.w < 0.04)
      gone *= 1.0 - smoothstep(0.62, 0.8, abs(place.x) * projectionMatrix[0][0] / max(place.y, 1e-3)) * smoothstep(0.3, 0.45, place.y / max(uClearing.z, 1e-3));
    vec3 world = middle + off * (1.0 - gone * smoothstep(0.0, 0.05 + 0.3 * spine.w, middle.y + ridden + max(off.y, 0.0) - floorY));
    // What is thick sinks as well, and a broad sheet, which has no spine, only sinks.
    if (spine.w == 0.0 || spine.w > 0.25) world.y -= gone * gone * max(world.y - floorY, 0.0);
    return world;
  }
#endif

void main() {
  vec3 outward = normal;
  #if defined(PAINTED)
    vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
    outward = mat3(modelMatrix) * normal;
  #elif defined(GROUND)
    vWorld = pressed(position);
    // Its slope is measured again once it is pressed, or a cut bank would be lit as a floor.
    vec2 fall = normal.xz / max(normal.y, 0.1);
    float eastward = pressed(position + 0.4 * vec3(1.0, -fall.x, 0.0)).y - vWorld.y, southward = pressed(position + 0.4 * vec3(0.0, -fall.y, 1.0)).y - vWorld.y;
    if (position.y - vWorld.y > 0.01) outward = normalize(vec3(-eastward, 0.4, -southward));
  #else
    vWorld = placed(outward);
  #endif
  // What stands in the air is pressed onto the surface, so a hull shows her whole outline in the window.
  vWorld.y = min(vWorld.y, max(uSurface, cameraPosition.y + 0.02));
  vOutward = outward;
  vColour = colour;
  #ifdef GROUND
    vColour *= 1.0 - 0.15 * min(position.y - vWorld.y, 1.0);
  #endif
  vSkin = vec4(grain, traits.xw);
  vPatches = textureLod(uLumps, position * traits.w * 0.13 + 0.5, 0.0).a - 0.5;
  vec3 sight = vWorld - cameraPosition;
  float reach = length(sight) + 1e-6;
  vClarity = clarity(reach);
  vVeil = veil(sight / reach, reach);
  vShells = shellsBefore(sight / reach, reach);
  vShare = moonlightShare(vWorld.y);
  vLamp = lampLight(vWorld);
  #ifdef GLOW
    vVeil = onScreen(exposed(openWater(sight / reach)));
    vColour = onScreen(exposed(colour * traits.x * sqrt(vClarity) * (0.85 + 0.15 * sin(1.4 * uWaterTime + position.x + 2.0 * position.y + position.z))));
  #endif
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
