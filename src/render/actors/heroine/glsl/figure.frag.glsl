#include <lake/common>
#include <lake/output>
#include <heroine/toon>
#include <heroine/toonShading>

uniform sampler2D uFabrics;
varying vec4 vGilt; // the distance to each edge, in widths of its gilding
varying float vFinish;

const vec3 GOLD = vec3(0.88, 0.64, 0.3);

// Gilding is drawn, not modelled, so from afar it fades evenly and does not break into dashes.
vec3 gilded(vec3 light, vec3 gold) {
  float edge = min(min(vGilt.x, vGilt.y), min(vGilt.z, vGilt.w));
  float blur = fwidth(edge) + 0.01;
  float covered = clamp((1.0 - edge) / blur + 0.5, 0.0, 1.0) * min(1.0, 1.6 / blur);
  float groove = fall(1.1, 1.7, edge) / (1.0 + blur * blur);
  float bead = mix(0.55 + 2.4 * max(edge - edge * edge, 0.0), 0.95, min(blur, 1.0));
  return mix(light * (1.0 - 0.55 * groove), gold * bead, covered);
}

vec3 lacquerShine(vec3 normal, float glint) {
  float sky = smoothstep(0.1, 0.3, reflect(-vEye, normal).y);
  float broad = square(square(square(max(glint * glint * glint, 0.0))));
  return vec3(0.008, 0.022, 0.03) * sky + (0.07 * broad + 0.16 * smoothstep(0.984, 0.992, glint));
}

void main() {
  int finish = int(vFinish + 0.5);
  vec3 normal = normalize(vNormal);
  vec3 fabric = texture2D(uFabrics, vUv).rgb;
  vec3 albedo = finish == HAIR ? vTint : vTint * fabric;
  float glint = dot(normal, normalize(KEY + vEye));
  float lit = smoothstep(0.24, 0.34, dot(normal, KEY));
  float band = smoothstep(-0.8, 0.8, sin(normal.y * 4.0 + normal.x * 3.0 + 0.6));
  vec3 polish = mix(vec3(0.32, 0.25, 0.2), vec3(0.95, 0.9, 0.8), (0.5 + 0.5 * lit) * band);
  float spark = 0.3 * smoothstep(0.93, 0.99, glint);

  vec3 light = finish == METAL ? albedo * polish + spark : albedo * mix(vShade, vLit, lit);
  light += lacquerShine(normal, glint) * float(finish == LACQUER);
  light = gilded(light * vNight, (GOLD * polish + spark) * mix(vNight, vec3(1.0), 0.35));
  // Dark cloth takes little of the rim.
  light += albedo * vAdded + rimLight(normal) * (finish == CLOTH || finish == LINING ? 0.11 + 0.55 * albedo.r : 1.0);
  gl_FragColor = throughLake(light);
  #include <colorspace_fragment>
}
