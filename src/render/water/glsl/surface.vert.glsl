uniform vec2 uFacing; // cosine and sine of the camera's heading
uniform float uChop, uMoonPath;

vec3 facetBetween(vec3 toEye, vec3 toLight, float strength) {
  vec3 halfway = normalize(toEye + toLight);
  return vec3(halfway.xz, strength * fresnelAt(dot(halfway, toEye)));
}

void describeLight() {
  float range = distance(cameraPosition, vWorld);
  vec3 toEye = (cameraPosition - vWorld) / range;
  float calm = min(uChop, 1.0), glow = 0.0;
  for (int i = 0; i < 2; i++) {
    vec3 toLamp = uLanterns[i] - vWorld;
    float reach = length(toLamp);
    vLanternFacets[i] = facetBetween(toEye, toLamp / reach, 0.022 / (1.0 + 0.35 * reach));
    glow += 0.035 * calm / (0.3 + reach * reach * reach);
  }
  vMoonFacet = facetBetween(toEye, uMoon, uMoonPath);
  // Seen edge-on, the moon's path is lit by the few facets steep enough to face the eye, so it reaches the horizon.
  vMoonFacet.xy -= toEye.xz * 0.06 * calm * fall(0.0, 0.16, toEye.y);
  vByRange.xy = uChop * vec2(0.034 * smoothstep(3.0, 25.0, range), mix(1.1, 0.75, smoothstep(8.0, 70.0, range)));
  vByRange.zw = vec2(0.05 * calm * fall(20.0, 120.0, range), glow);
  vMist = vec4(mistColour(-toEye), mistAmount(range));
}

void main() {
  vec2 away = mat2(uFacing.x, uFacing.y, -uFacing.y, uFacing.x) * position.xz;
  float range = length(away);
  vWorld = vec3(cameraPosition.x + away.x, 0.0, cameraPosition.z + away.y);
  for (int i = 0; i < 5; i++) {
    // A wave leaves the mesh where the rings grow too wide to carry it. Its slope is still drawn.
    float carried = fall(1.6, 3.2, length(uWaves[i].xy) * range * GRID_STEP * max(1.0, range / 30.0));
    vWorld.y += carried * uWaves[i].w * sin(wavePhase(uWaves[i], vWorld.xz));
  }
  vWorld.y += swellAt(vWorld.xz).z;
  describeLight();
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  // The horizon stays in view however near the far plane is.
  gl_Position.z = min(gl_Position.z, gl_Position.w * 0.999995 + step(gl_Position.w, 0.0) * 1e6);
}
