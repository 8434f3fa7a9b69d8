#include <underwater/medium>

uniform vec3 uKind;
uniform float uTension;
varying vec3 vWorld;
varying vec2 vAcross;

// As above the surface, in rod/glsl/line.frag.glsl.
const vec3 SLACK = vec3(0.5, 0.9, 0.84), TAUT = vec3(0.95, 1.0, 0.95), PARTING = vec3(1.0, 0.25, 0.38), HEMP = vec3(0.3, 0.22, 0.12);

void main() {
  vec3 sight = vWorld - cameraPosition;
  float reach = length(sight) + 1e-6;
  vec3 line = mix(mix(SLACK, TAUT, smoothstep(0.2, 0.6, uTension)), PARTING, smoothstep(0.78, 0.96, uTension));
  float lay = 0.75 + 0.25 * sin(70.0 * vWorld.y + 1.5 * vAcross.x / vAcross.y);
  vec3 rope = HEMP * lay * (moonlightShare(vWorld.y) * (uAbove + 0.3 * uMoonlight) + lampLight(vWorld));
  vec3 light = mix(rope, line * (0.55 + 0.25 * lampLight(vWorld)), uKind.y);
  float cover = clamp(vAcross.y + 0.5 - abs(vAcross.x), 0.0, 1.0) * uKind.z * withinSight(reach);
  gl_FragColor = vec4(exposed(light * clarity(reach) + veil(sight / reach, reach)), cover);
  #include <colorspace_fragment>
}
