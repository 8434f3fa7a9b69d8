#include <lake/common>
#include <lake/output>
#include <heroine/lamp>
#include <heroine/toon>
#include <heroine/toonShading>

uniform sampler2D uFabrics;
uniform float uSwell;
varying vec4 vGilt; // the distance to each edge, in widths of its gilding
varying float vFinish;
uniform vec3 uLoad[3], uForearms[4]; // see Lamp.ts
uniform float uLoadRadius, uCloseShade;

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

// The share of the flame that gets past a catch and the arms that bear it.
float pastLoad(vec3 toLamp) {
  if (uCloseShade == 0.0) return 1.0;
  float past = pastRod(uLoad[0] - vWorld, uLoad[1] - vWorld, uLoadRadius, toLamp)
    * pastRod(uLoad[1] - vWorld, uLoad[2] - vWorld, 0.8 * uLoadRadius, toLamp)
    * pastRod(uForearms[0] - vWorld, uForearms[1] - vWorld, 0.042, toLamp)
    * pastRod(uForearms[2] - vWorld, uForearms[3] - vWorld, 0.042, toLamp);
  return mix(1.0, past, uCloseShade);
}

void main() {
  int finish = int(vFinish + 0.5);
  vec3 fabric = texture2D(uFabrics, vUv).rgb;
  vec3 albedo = finish == HAIR ? vTint : vTint * fabric;
  Lamplit at = underLamp();
  float lit = smoothstep(0.04 - 0.5 * at.blur, 0.22 + 0.5 * at.blur, at.facing) * vReached.x * pastLoad(at.toLamp);
  float glint = max(dot(at.normal, normalize(at.toLamp + at.toEye + 1e-5)), 1e-4);
  vec3 mirrored = reflect(-at.toEye, at.normal), rim = moonRim(at);
  vec3 sky = nightFill(mirrored) * (0.5 + 1.3 * smoothstep(-0.05, 0.2, mirrored.y));
  vec3 polish = 0.8 * sky + at.lamp * (0.12 + lit * (0.4 + 1.5 * pow(glint, 14.0))) + rim;

  vec3 light = albedo * (finish == SKIN ? lampOnSkin(at, lit) : lampTones(at, lit));
  if (finish == LACQUER) {
    float grazing = square(1.0 - max(dot(at.normal, at.toEye), 0.0));
    // Pearl is cooled, or by a flame it would pass for skin.
    light = vec3(0.7, 0.86, 1.12) * light + sky * (0.03 + 0.3 * grazing);
    light += at.lamp * lit * (0.1 * pow(glint, 24.0) + 0.55 * smoothstep(0.986, 0.995, glint) * fall(0.08, 0.3, at.blur));
  }
  if (finish == CLOTH || finish == LINING) light *= finish == CLOTH ? 0.72 : 0.5;
  if (finish == METAL) light = albedo * polish;
  if (finish == GEM) light = albedo * (0.7 + 1.5 * uBacklight + polish);
  light += rim * (finish == LACQUER ? 0.25 + 0.6 * albedo : (0.07 + 0.8 * albedo) * (finish == LINING ? 0.3 : 1.0)) + albedo * vAdded;
  // A rod must read to its tip, however far that is from the flame.
  light += uSwell * (0.8 * albedo * uKeyLight + 0.22 * moonColour());
  gl_FragColor = throughLake(gilded(light, GOLD * polish));
  #include <colorspace_fragment>
}
