#include <tank/water>

varying vec3 vLit;
// The count of ribs out from the glass, and how strongly the cove lights burn here.
varying vec3 vRib;

void main() {
  vec3 world = (modelMatrix * vec4(position, 1.0)).xyz;
  vec3 facing = normalize(normal / vec3(uGlass, 1.0, 1.0));
  vec3 view = normalize(cameraPosition - world);
  vec3 tint = mix(vec3(0.42, 0.72, 1.0), uHalo / max(uHalo.g, uHalo.b), 0.3);
  vLit = vec3(0.003, 0.006, 0.008);
  // The window is the hall's only large lamp; five points stand in for it.
  for (int i = 0; i < 5; i++) {
    vec3 toLamp = vec3((float(i) * 4.5 - 9.0) * uGlass, 5.0 + float(i) * 1.1, 1.2) - world;
    float falloff = 1.0 / (1.0 + 0.06 * dot(toLamp, toLamp));
    toLamp = normalize(toLamp);
    float diffuse = max(dot(facing, toLamp) * 0.8 + 0.2, 0.0);
    float gloss = pow(max(dot(facing, normalize(toLamp + view)), 0.0), 50.0);
    vLit += falloff * tint * (0.15 * diffuse * diffuse + 0.42 * gloss);
  }
  // The light dies away from the glass, since the page sets its type all round it.
  float clearOfType = fall(1.0, 4.5, uv.y);
  vLit *= mix(0.4, 1.0, clearOfType) * (1.0 - 0.6 * uDark);
  vRib = vec3(uv.y, smoothstep(-0.9, 0.9, sin(uv.x * 12.566 + uv.y * 0.25 + 5.0)), mix(0.1, 1.0, clearOfType));
  gl_Position = projectionMatrix * (viewMatrix * vec4(world, 1.0));
}
