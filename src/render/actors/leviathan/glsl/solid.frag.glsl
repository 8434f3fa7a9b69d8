#include <medium>
#include <leviathan/shared>
#include <leviathan/mail>

// Its key light travels with the eye, as the heroine's does, so that it reads from every side. Directions are in view space.
const vec3 KEY = vec3(-0.42, 0.72, 0.55), RIM = vec3(0.3, 0.7, -0.65);
const vec3 KEY_LIGHT = vec3(0.95, 1.05, 1.2), AMBIENT = vec3(0.1, 0.14, 0.24);

// Ringed like an antelope's, and paling to the tip. vSkin.y is 1 on a horn, and 0 on whatever is smooth.
Hide hornAt(vec3 normal, float blur) {
  float ring = sin(vSkin.x * 75.0) * vSkin.y * within(0.3, 0.8, vSkin.x) * within(0.02, 0.06, blur);
  vec3 albedo = vPaint.rgb * mix(1.0, mix(0.06, 1.25, max(vSkin.x, 0.0)), vSkin.y) * (1.0 + 0.4 * ring);
  return Hide(albedo * (1.0 - 0.7 * vPaint.a), vPaint.rgb * (1.3 * vPaint.a + 0.35 * vSkin.y * vSkin.x * vSkin.x * vSkin.x), normal, 0.7);
}

// A molten iris round a slit, under a dark lid.
Hide eyeAt(vec3 normal) {
  vec2 disc = vSkin * vec2(1.9, 0.95);
  float radius = length(disc);
  float open = within(0.72, 0.95, abs(vSkin.y) + vSkin.x * vSkin.x);
  float slit = smoothstep(0.75, 1.05, length(disc * vec2(5.5, 1.25)));
  float fibres = 0.85 + 0.15 * sin(26.0 * atan(disc.y, disc.x + 1e-4));
  vec3 iris = mix(vPaint.rgb * 1.7 + 0.2, vPaint.rgb * vec3(0.7, 0.3, 0.1), smoothstep(0.15, 1.35, radius)) * fibres;
  return Hide(vec3(0.004), iris * slit * open, normal, 0.0);
}

vec3 lightHide(Hide hide, vec3 smoothNormal, vec3 toEye) {
  vec3 normal = mat3(viewMatrix) * hide.normal, eye = mat3(viewMatrix) * toEye;
  float facing = clamp(dot(normal, eye), 0.0, 1.0);
  float edge = 1.0 - clamp(dot(smoothNormal, toEye), 0.0, 1.0);
  float mirrored = max(dot(normal, normalize(KEY + eye)), 0.0);
  // Like a beetle's, its blue turns through green and violet with the angle.
  vec3 albedo = hide.albedo * (1.0 + 0.3 * hide.metal * cos(facing * 7.0 + vec3(0.0, 2.6, 4.4)) * step(hide.albedo.r, hide.albedo.b));
  vec3 fromBelow = uShine * uBrightness * 0.55 * max(0.25 - 0.75 * hide.normal.y, 0.0);
  vec3 light = albedo * (AMBIENT + KEY_LIGHT * max(dot(normal, KEY), 0.0) + fromBelow + 2.2 * hide.metal * pow(mirrored, 14.0));
  light += KEY_LIGHT * 0.45 * pow(mirrored, 110.0);
  light += mix(uShine, vec3(0.6, 0.75, 1.0), 0.5) * edge * edge * edge * (0.1 + 0.75 * max(dot(normal, RIM) + 0.2, 0.0));
  return light / (1.0 + 0.5 * light);
}

void main() {
  vec3 toEye = normalize(cameraPosition - vPlace);
  vec3 normal = normalize(vOutward);
  int part = int(vPart + 0.5);
  vec2 blur = fwidth(vSkin);
  Hide hide;
  if (part == SKIN) hide = hideAt(normal, blur);
  else if (part == HORN) hide = hornAt(normal, blur.x);
  else if (part == EYE) hide = eyeAt(normal);
  else hide = Hide(vec3(0.004, 0.008, 0.03), vPaint.rgb * (0.04 + 1.5 * vPaint.a), normal, 0.0);
  vec3 glow = hide.glow * (part == EYE ? min(2.0 * uBrightness, 1.0) : vRadiance);
  gl_FragColor = vec4(mediumShade(lightHide(hide, normal, toEye), glow, vPlace, normal), 1.0);
  #include <colorspace_fragment>
}
