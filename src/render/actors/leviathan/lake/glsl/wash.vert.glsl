#include <lake/common>
#include <leviathan/spine>
#include <surface/afloat>

// A patch of foam at each joint that is breaking the surface.
varying vec3 vPatch; // the place on it, and its strength

void main() {
  vec3 joint = uJoints[gl_InstanceID];
  float girth = uUnit * mix(3.6, 1.4, smoothstep(0.4, 1.0, float(gl_InstanceID) / float(TAIL_JOINT)));
  float strength = fall(0.5 * girth, 1.3 * girth, abs(depthUnderSurface(joint)));
  vPatch = vec3(position.xy, strength);
  floatAt(joint.xz + position.xy * (1.2 + 2.0 * girth) * sign(strength));
}
