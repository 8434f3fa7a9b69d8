// What both stages of timber, stone, glass and leaves share.
varying vec3 vWorld, vNormal, vColour;
varying vec4 vGrain; // grain, figure, glow
varying vec4 vMist;
varying vec3 vWater; // metres under the surface, metres of water crossed, and metres too deep for the mirror
varying vec4 vSight; // with vOverCut, as sightLine.glsl measures them
varying float vOverCut;
#ifndef FINE
varying vec3 vLit, vRim, vLanterns;
#endif

#ifdef HULL
#include <heroine/lamp>
#endif

// The night's light with some of its blue taken out, so that wood stays brown and reeds stay green.
vec3 nightOn(vec3 normal) {
  vec3 night = moonAndSkyLight(normal) * (0.42 + 0.32 * normal.y);
  // A soft light from the side models the faces that the moon leaves flat.
  night += uSkylight * (0.45 * max(dot(normal, vec3(-0.7, 0.55, 0.45)), 0.0));
  return mix(night, vec3(night.g), NEUTRAL);
}

// Multiply by albedo. A leaf also passes on some of the moon behind it.
vec3 lightOn(vec3 normal, vec3 toEye) {
  vec3 light = nightOn(normal) + lanternLight(vWorld, normal);
  #ifdef HULL
  // The angler's flame makes a pool about her, which falls off faster than it does on her.
  vec3 lamp = lampAt(vWorld), toLamp = towardLamp(vWorld);
  light += lamp * min(lamp.r, 1.0) * (0.04 + 0.36 * max(dot(normal, toLamp), 0.0) * pastAngler(vWorld, toLamp));
  #endif
  #ifdef LEAF
  light += (0.14 * uMoonlight + 0.5 * uSkylight) * (square(max(-dot(toEye, uMoon), 0.0)) * max(-dot(normal, uMoon), 0.0));
  #endif
  return light;
}

// Moonlight glancing off an edge, which is what draws a backlit thing.
vec3 rimLight(vec3 normal, vec3 toEye) {
  float grazing = 1.0 - abs(dot(normal, toEye));
  float facing = max(dot(normal, normalize(uMoon + toEye)), 0.0);
  return (0.12 * uMoonlight + 0.7 * uSkylight) * (square(grazing) * (0.1 + square(square(facing))));
}
