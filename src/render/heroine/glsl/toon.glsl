// Her light. The key follows the camera, as a portrait's would, so that she reads from every side; moon and lanterns add to it.
uniform float uBacklight, uSoles; // uSoles is the height she stands at
varying vec3 vWorld, vNormal, vTint, vLanterns;
varying vec2 vUv;
varying float vDepth;

const vec3 KEY = vec3(-0.66, 0.5, 0.56); // in the camera's frame
const vec3 RIM_COLOUR = vec3(0.42, 0.9, 0.84);
const vec3 SKIN_SHADE = vec3(0.6, 0.46, 0.53), SKIN_LIT = vec3(0.95, 0.9, 0.9);

vec3 toView(vec3 direction) { return mat3(viewMatrix) * direction; }

// What the night leaves of the key: the water's own tint, less toward her feet, and less again against the moon.
vec3 nightTint(float spotlight) {
  vec3 hue = uSkylight / max(uSkylight.r, max(uSkylight.g, uSkylight.b));
  float height = smoothstep(0.3, 1.5, vWorld.y - uSoles);
  vec3 backlit = mix(vec3(0.2, 0.33, 0.42), vec3(0.86, 0.87, 0.92), max(spotlight, 0.62 * height * height));
  return mix(hue, vec3(1.0), mix(0.55, 0.9, height)) * mix(0.62, 1.0, height) * mix(vec3(1.0), backlit, uBacklight);
}

// Moonlight thrown up by the ripples, which plays over whatever faces down near the water.
vec3 waterGlow(vec3 normal) {
  float caustic = lakeNoise(0.22 * vWorld.xz + 0.2 * vWorld.y + uTime * vec2(0.021, 0.034)).b;
  return RIM_COLOUR * 0.075 * (0.5 + 0.5 * caustic) * smoothstep(-0.5, 0.6, -normal.y) * fall(0.0, 1.1, -vDepth);
}

// Moonlight on the edges that face it. Normal and eye are in the camera's frame.
float rimLight(vec3 normal, vec3 eye) {
  vec2 moonward = normalize(toView(uMoon).xy + vec2(0.25, 0.2));
  float edge = smoothstep(0.58, 0.72, 1.0 - abs(dot(normal, eye)) + 0.07 * uBacklight);
  return edge * (0.22 + 0.78 * smoothstep(-0.2, 0.4, dot(normal.xy, moonward))) * (1.0 + 0.9 * uBacklight);
}

vec3 throughLake(vec3 light) {
  if (vDepth * uMirrorPass > 0.04) discard;
  // The key is not the moon's, and does not follow her under.
  light *= 1.0 - 0.55 * smoothstep(0.0, 0.1, vDepth);
  return throughAir(mix(uDeepWater, light, exp(-uExtinction * pathInWater(vWorld, vDepth))), vWorld);
}
