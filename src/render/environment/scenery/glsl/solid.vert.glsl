#include <lake/common>
#include <scenery/sightLine>
#include <scenery/solid>
#include <scenery/placed>

#ifdef LEAF
uniform mat4 uHullPose;

// Reeds lean away from the skiff, and whatever she rides over is pressed under her keel.
vec3 clearOfHull(vec3 world) {
  vec3 away = world - uHullPose[3].xyz;
  vec2 aboard = (away * mat3(uHullPose)).xz;
  float gap = length((aboard + vec2(0.0, 0.15)) / vec2(0.85, 2.2));
  float rise = clamp(away.y, 0.0, 1.5) * step(away.y, 2.4);
  world += uHullPose[0].xyz * sign(aboard.x) * rise * 0.4 * fall(0.9, 1.9, gap);
  world.y -= max(away.y + 0.15, 0.0) * step(away.y, 2.4) * fall(0.9, 1.2, gap);
  return world;
}
#endif

void main() {
  vWorld = placed();
  #ifdef LEAF
  vWorld = clearOfHull(vWorld);
  #endif
  vNormal = mat3(modelMatrix) * normal;
  vColour = colour;
  vGrain = vec4(grain, traits.w, traits.x);
  vec3 ray = vWorld - cameraPosition;
  float range = length(ray);
  vMist = vec4(mistColour(ray), mistAmount(range) * smoothstep(-1.0, -0.2, vWorld.y));

  #ifdef DISSOLVES
  measureFromSightLine(vWorld, vSight, vOverCut);
  #endif
  #ifndef FINE
  vec3 toEye = -ray / range, lit = vNormal;
  #ifdef LEAF
  lit *= sign(dot(lit, toEye));
  #endif
  vLit = lightOn(lit, toEye);
  vRim = rimLight(lit, toEye);
  vLanterns = lanternLight(vWorld, lit);
  #endif

  #ifdef HULL
  // She carries her own waterline, so that no passing wave wets her floor.
  vWater.xy = vec2(-position.y, max(-position.y, 0.0) * 4.0);
  vec4 seen = viewMatrix * vec4(vWorld, 1.0);
  #else
  float depth = depthUnderSurface(vWorld);
  vWater.xy = vec2(depth, pathInWater(vWorld, depth));
  vec4 seen = viewMatrix * vec4(apparent(vWorld), 1.0);
  #endif
  vWater.z = vWater.x * uMirrorPass - 0.04;

  #ifdef INVERTED
  seen = viewMatrix * vec4(vWorld.x, -max(vWorld.y, 0.0), vWorld.z, 1.0);
  vMist.rgb = uDeepWater;
  vMist.a = 0.6;
  #endif

  #ifdef LEAF
  vGrain.w *= pulse(vWorld);
  // A blade's two edges are held about a pixel apart, or a far reed bed would glitter away to nothing.
  seen.x += grain.y * range * 0.00055 * sign((viewMatrix * vec4(normal, 0.0)).z) * float(traits.w == 0.0);
  #endif
  gl_Position = projectionMatrix * seen;
}
