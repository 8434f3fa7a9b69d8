uniform sampler2D uFabrics;
uniform float uSwell;
varying vec4 vGilt; // the distance to each edge, in widths of its gilding
varying float vFinish;

// As FINISH in sculpt/palette.ts.
const int SKIN = 0, CLOTH = 1, HAIR = 2, LACQUER = 3, METAL = 4;
const vec3 GOLD = vec3(0.88, 0.64, 0.3), LINING = vec3(0.03, 0.3, 0.36);

vec3 metal(vec3 albedo, vec3 normal, float lit, float glint) {
  float band = smoothstep(-0.8, 0.8, sin(normal.y * 4.0 + normal.x * 3.0 + 0.6));
  return albedo * mix(vec3(0.32, 0.25, 0.2), vec3(0.95, 0.9, 0.8), (0.5 + 0.5 * lit) * band) + 0.3 * smoothstep(0.93, 0.99, glint);
}

vec3 hair(vec3 albedo, float facing, float toKey) {
  float lit = smoothstep(0.1, 0.3, toKey);
  float across = abs(mod(vUv.x + 2.0, 4.0) - 2.0), blur = fwidth(vUv.x);
  float strands = (0.5 * sin(vUv.x * 4.7) + 0.3 * sin(vUv.x * 11.3)) * fall(0.12, 0.5, blur);
  float parting = mix(0.5 * across * across + 0.5 * smoothstep(0.85 - blur, 1.0, across), 0.3, smoothstep(0.3, 1.0, blur));
  float offShine = abs(vUv.y + 0.1 * strands);
  float shine = (fall(0.06, 0.11 + fwidth(vUv.y), offShine) + 0.3 * fall(0.0, 0.7, offShine)) * smoothstep(0.25, 0.7, facing);
  vec3 light = mix(vec3(0.27, 0.35, 0.55) * (0.9 + 0.25 * toKey), vec3(0.8, 0.84, 0.92) * (0.8 + 0.2 * toKey), lit);
  light *= mix(vec3(1.0), vec3(0.4, 0.47, 0.62), parting) * (1.0 + 0.08 * strands);
  return albedo * light + vec3(0.42, 0.46, 0.44) * shine * (0.3 + 0.7 * lit) * (1.0 - parting);
}

// Gilding is drawn, not modelled, so from afar it fades evenly and does not break into dashes.
vec3 gilded(vec3 light, vec3 gold) {
  float edge = min(min(vGilt.x, vGilt.y), min(vGilt.z, vGilt.w));
  float blur = fwidth(edge) + 0.01;
  float covered = clamp((1.0 - edge) / blur + 0.5, 0.0, 1.0) * min(1.0, 1.6 / blur);
  float groove = fall(1.1, 1.7, edge) / (1.0 + blur * blur);
  float bead = mix(0.55 + 0.6 * sin(PI * clamp(edge, 0.0, 1.0)), 0.95, min(blur, 1.0));
  return mix(light * (1.0 - 0.55 * groove), gold * bead, covered);
}

void main() {
  int finish = int(vFinish + 0.5);
  vec3 eye = toView(normalize(cameraPosition - vWorld));
  vec3 normal = toView(normalize(vNormal)) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 albedo = vTint * (finish == HAIR ? vec3(1.0) : texture2D(uFabrics, vUv).rgb);
  if (finish == CLOTH && !gl_FrontFacing) albedo = LINING * vTint;
  float facing = dot(normal, eye), toKey = dot(normal, KEY), glint = dot(normal, normalize(KEY + eye));
  float lit = smoothstep(0.24, 0.34, toKey);

  vec3 light;
  float rim = 0.36;
  if (finish == SKIN) {
    light = albedo * mix(SKIN_SHADE, SKIN_LIT, lit);
    rim = 0.1;
  } else if (finish == CLOTH) {
    light = albedo * mix(vec3(0.34, 0.43, 0.56) * (0.9 + 0.25 * toKey), vec3(0.8, 0.84, 0.88) * (0.75 + 0.3 * toKey), lit);
    rim = 0.04 + 0.2 * albedo.r;
    if (!gl_FrontFacing) light = albedo * (0.7 + 0.35 * toKey) * (0.35 + fall(0.5, 1.2, vWorld.y - uSoles));
  } else if (finish == HAIR) {
    light = hair(albedo, facing, toKey);
    rim = 0.26;
  } else if (finish == LACQUER) {
    float sky = smoothstep(0.1, 0.3, reflect(-eye, normal).y);
    light = albedo * mix(vec3(0.24, 0.33, 0.47) * (0.9 + 0.35 * toKey), vec3(0.76, 0.8, 0.84) * (0.55 + 0.45 * toKey), lit);
    light += vec3(0.008, 0.022, 0.03) * sky + 0.07 * pow(max(glint, 0.0), 24.0) + 0.16 * smoothstep(0.984, 0.992, glint);
    if (!gl_FrontFacing) light *= 0.25;
  } else if (finish == METAL) {
    light = metal(albedo, normal, lit, glint);
    rim = 0.12;
  } else {
    vec3 facet = toView(normalize(cross(dFdx(vWorld), dFdy(vWorld))));
    light = albedo * (0.75 + 0.7 * dot(facet, KEY) * abs(dot(facet, KEY))) * (1.0 + 1.5 * uBacklight);
  }
  vec3 night = nightTint(finish == HAIR ? 0.75 : 0.0);
  light = gilded(light * night, metal(GOLD, normal, lit, glint) * mix(night, vec3(1.0), 0.35));
  // Close to, a rod would lose its colour to the rim. From afar it needs all the light that it can get.
  float far = smoothstep(3.0, 5.0, distance(cameraPosition, vWorld));
  light *= 1.0 + 1.6 * uSwell * far;
  light += albedo * (vLanterns + waterGlow(normal)) + RIM_COLOUR * rim * rimLight(normal, eye) * (1.0 - uSwell * (1.0 - 2.0 * far));

  gl_FragColor = vec4(toOutput(throughLake(light)), 1.0);
  #include <colorspace_fragment>
}
