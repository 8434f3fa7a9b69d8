// Grain is how much moss grows here, and how much living light.
uniform sampler2D uFractures;
const vec3 MOSS = vec3(0.1, 0.15, 0.06);
const vec3 LIVING_LIGHT = vec3(0.03, 0.6, 0.8);

// The light that a stone has of its own. The shader that includes this chunk defines it.
vec3 ownLight(vec3 albedo, vec3 normal);

vec3 fractureAt(vec2 at) { return texture2D(uFractures, at).rgb * 2.0 - 1.0; }

// The slope and tone of the broken surface, laid on along each axis that it faces.
vec4 fracturesOn(vec3 at, vec3 face) {
  vec2 fromEast = at.zy + vec2(0.0, 0.2 * at.z), fromSouth = at.xy + vec2(0.0, 0.2 * at.x);
  vec3 weight = face * face;
  #ifdef FINE
  // An axis that it hardly faces is left out.
  weight = max(weight * weight - 0.02, 0.0);
  weight /= weight.x + weight.y + weight.z;
  vec3 east = fractureAt(fromEast), top = fractureAt(at.xz), south = fractureAt(fromSouth);
  #else
  // Only the axis that it faces most. The seams pass for cracks.
  weight = step(max(weight.yzx, weight.zxy), weight);
  vec3 top = fractureAt(weight.x * fromEast + weight.y * at.xz + weight.z * fromSouth), east = top, south = top;
  #endif
  return weight.x * vec4(0.0, east.yxz) + weight.y * vec4(top.x, 0.0, top.yz) + weight.z * vec4(south.xy, 0.0, south.z);
}

void main() {
  // A share of each triangle's own normal keeps the edges of the rock sharp.
  vec3 facet = cross(dFdx(vWorld), dFdy(vWorld)); // zero on a sliver seen edge-on
  vec3 face = normalize(normalize(vNormal) + 0.7 * facet * inversesqrt(dot(facet, facet) + 1e-30));
  vec3 at = vWorld * vGrain.z;

  vec4 fractures = fracturesOn(at, face);
  vec3 slope = fractures.xyz;
  float tone = fractures.w;
  vec3 normal = normalize(face + 0.85 * slope);
  #ifdef SPARING
  vec2 stain = 3.0 * vec2(tone, slope.x + slope.z);
  #else
  vec2 stain = lakeNoise(at.xz * 1.5 + at.y * vec2(0.7, 0.5) + 0.05 * slope.xy).rg;
  #endif

  vec3 albedo = vColour * max(1.0 + 1.1 * tone + 0.15 * stain.g, 0.15);
  float moss = smoothstep(1.1, 1.4, normal.y * 0.8 + vGrain.x + 0.13 * stain.r + 0.08 * stain.g) * step(0.01, vGrain.x);
  float wet = wetness(0.55 + 0.08 * stain.r);
  albedo = mix(albedo, MOSS * (1.0 + 0.25 * stain.g), moss) * (1.0 - 0.6 * wet);

  float rim = (0.4 + 0.4 * wet - 0.3 * moss) * fall(0.0, 0.1, vWater.x);
  #ifdef FINE
  vec3 toEye = normalize(cameraPosition - vWorld);
  vec3 light = albedo * lightOn(normal, toEye) + rimLight(normal, toEye) * rim;
  #else
  vec3 light = albedo * (nightOn(normal) + vLanterns) + vRim * (rim * max(1.0 + 2.0 * slope.y, 0.0));
  #endif
  float swell = 0.7 + 0.3 * sin(uTime * 0.8 - vWorld.y * 0.9 + vWorld.x * 0.45);
  light += LIVING_LIGHT * vGrain.y * swell * (0.05 + smoothstep(0.3, 0.75, 0.3 * vGrain.y - tone + 0.09 * stain.g));
  clipSolid();
  gl_FragColor = throughLake(light + ownLight(albedo, normal));
  #include <colorspace_fragment>
}
