// Grain is how much moss grows here, and how much living light.
const vec3 MOSS = vec3(0.13, 0.23, 0.07);
const vec3 LIVING_LIGHT = vec3(0.05, 0.75, 0.9);

void main() {
  clipSolid();
  vec3 toEye = normalize(cameraPosition - vWorld);
  vec3 smoothed = normalize(vNormal), at = vWorld * vGrain.z;

  // The water's ripples, cast from three sides, make good bedded rock.
  vec3 weight = smoothed * smoothed;
  vec3 east = lakeRipples(at.zy).xyz, top = lakeRipples(at.xz).xyz, south = lakeRipples(at.xy).xyz;
  vec3 slope = weight.x * vec3(0.0, east.yx) + weight.y * vec3(top.x, 0.0, top.y) + weight.z * vec3(south.xy, 0.0);
  float relief = dot(weight, vec3(east.z, top.z, south.z));
  vec3 normal = normalize(smoothed - 0.36 * (slope - smoothed * dot(slope, smoothed)));
  vec3 stain = lakeNoise(at.xz * 1.3 + at.y * vec2(0.55, 0.4) + 0.01 * relief);

  vec3 albedo = vColour * max(1.0 + 0.16 * relief + 0.17 * stain.g, 0.25);
  float moss = smoothstep(1.1, 1.45, normal.y * 0.8 + vGrain.x + 0.16 * stain.r) * step(0.01, vGrain.x);
  float wet = wetness(0.4 + 0.07 * stain.r);
  albedo = mix(albedo, MOSS * (1.0 + 0.25 * stain.g), moss) * (1.0 - 0.55 * wet);

  vec3 light = albedo * lightOn(normal, 0.12) + rimLight(normal, toEye) * (0.45 + 0.4 * wet - 0.3 * moss) * fall(0.0, 0.1, vWater.x);
  float swell = 0.7 + 0.3 * sin(uTime * 0.8 - vWorld.y * 0.9 + vWorld.x * 0.45);
  light += LIVING_LIGHT * vGrain.y * swell * (0.07 + smoothstep(2.6, 4.6, stain.b + stain.g * 0.7 + vGrain.y));
  gl_FragColor = throughLake(light + vColour * vGrain.w);
  #include <colorspace_fragment>
}
