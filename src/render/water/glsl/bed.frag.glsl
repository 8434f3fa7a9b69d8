uniform sampler2D uPebbles;
uniform vec3 uCaustics, uSand, uStones[2];
uniform float uTile, uSandiness, uLostAt;
varying vec3 vWorld, vLight;
varying vec4 vSight;

void main() {
  float depth = -vWorld.y;
  vec3 first = lakeNoise(vWorld.xz * 0.23 + uTime * vec2(0.008, 0.014));
  vec3 second = lakeNoise(vWorld.zx * 0.33 - uTime * vec2(0.012, 0.005));
  float focus = mix(first.b * 0.55 + second.b * 0.45, 1.0, vSight.z);

  // The same noise wobbles the stones, which is all the refraction that they need.
  vec2 at = (vWorld.xz + vec2(first.r, second.r) * 0.014) / uTile;
  vec3 pebble = texture2D(uPebbles, at).rgb;
  vec3 patches = lakeNoise(at * 0.09);
  vec3 stone = mix(uStones[0], uStones[1], clamp(pebble.g + 0.2 * patches.g, 0.0, 1.0));
  // Stones and caustics are laid on from above, and would streak down a sheer wall.
  float sand = smoothstep(-0.3, 0.45, patches.r + 0.2 * patches.g + uSandiness - 0.3 * pebble.b + 3.0 * vSight.z);
  vec3 albedo = mix(mix(uSand * 0.7, stone, pebble.b) * pebble.r, uSand * (0.85 + 0.2 * pebble.r), sand);

  vec3 light = albedo * (vLight + uCaustics * focus * sqrt(focus) / (1.0 + 0.6 * depth)) * vSight.y;
  float distinct = smoothstep(0.0, 1.0, vSight.w * (1.0 + (1.0 - vSight.w) * (0.6 * patches.g + 0.4 * first.r)));
  vec3 kept = exp(-uExtinction * depth * vSight.x) * fall(0.6 * uLostAt, uLostAt, depth) * distinct * square(1.0 - uMidnight);
  gl_FragColor = vec4(mix(uDeepWater, min(light, 0.8), kept), 1.0);
  #include <colorspace_fragment>
}
