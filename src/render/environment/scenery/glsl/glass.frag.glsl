#include <lake/common>
#include <lake/output>
#include <scenery/sightLine>
#include <scenery/solid>
#include <scenery/solidShading>

// Obsidian. Grain runs across a facet from -1 to 1, and up it in metres. The colour is that of the fire inside.
void main() {
  vec3 toEye = normalize(cameraPosition - vWorld);
  vec2 at = vec2(vWorld.x + vWorld.z * 0.8, vWorld.y) * vGrain.z;
  vec3 flaw = lakeNoise(at * vec2(1.6, 0.7));
  // Glass breaks in shallow shells, which ripple whatever a facet reflects.
  float shell = sin(length(vec2(vGrain.x * 2.0, vGrain.y * 0.45)) * 7.0 + flaw.r * 1.5);
  vec3 normal = normalize(vNormal + vec3(0.02 * flaw.r, 0.012 * shell, 0.008 * shell));
  vec3 bounce = reflect(-toEye, normal);
  float fresnel = 0.3 + 0.7 * square(square(1.0 - max(dot(normal, toEye), 0.0)));
  float glint = square(square(square(max(dot(bounce, uMoon), 0.0))));
  float edge = fall(0.0, 1.5 * fwidth(vGrain.x) + 0.012, 1.0 - abs(vGrain.x));

  vec3 light = (panorama(bounce, 1.0).rgb * 1.3 + uMoonlight * 0.22 * square(glint)) * fresnel;
  light += uSkylight * (0.02 * square(0.5 + 0.5 * dot(normal, vec3(-0.8, 0.4, 0.45))) * (2.0 + 0.25 * shell) + 0.3 * edge * max(0.5 + 0.5 * flaw.r, 0.0));
  float fire = vGrain.w * (0.75 + 0.25 * sin(uTime * 0.5 - vWorld.y * 0.4 + vWorld.x));
  light += vColour * fire * (0.1 * fire + edge + 1.5 * fire * smoothstep(1.6, 3.6, flaw.b));
  clipSolid();
  gl_FragColor = throughLake(light + 0.03 * lanternLight(vWorld, normal));
  #include <colorspace_fragment>
}
