uniform vec4 uSightLine;
varying vec3 vWorld, vNormal, vColour;
varying vec4 vGrain; // grain, figure, glow
varying vec4 vMist;
varying vec3 vWater; // metres under the surface, metres of water crossed, and the radius cleared about the sight line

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

  #ifdef HULL
  // She carries her own waterline, so that no passing wave wets her floor.
  vWater = vec3(-position.y, max(-position.y, 0.0) * 4.0, 0.0);
  vec4 seen = viewMatrix * vec4(vWorld, 1.0);
  #else
  float depth = depthUnderSurface(vWorld);
  vWater = vec3(depth, pathInWater(vWorld, depth), uSightLine.w * distance(uSightLine.xyz, cameraPosition) * (1.0 - uMirrorPass));
  vec4 seen = viewMatrix * vec4(depth > 0.0 ? apparent(vWorld) : vWorld, 1.0);
  #endif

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
