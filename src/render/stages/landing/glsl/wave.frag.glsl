#include <lake/common>
#include <lake/output>
#include <landing/palette>
#include <landing/waveShape>

uniform float uPresence;

// A place on the face, in metres along the lip and down from it.
struct Face {
  float along, below;
  vec2 slope;
};

// Metres below the lip. Past this, the face is too dark to show fine ripples.
const float DETAIL_REACH = 2.6;

Face describeFace() {
  vec2 at = vWorld.xz + vec2(0.0, -0.6 * vWorld.y);
  vec2 slope = 0.06 * lakeRipples((at - vec2(0.0, 0.3 * uTime)) / 9.7).xy;
  slope += 0.05 * lakeRipples((at + 0.12 * uTime) / 2.9).xy * float(vFace.y < DETAIL_REACH || vTones.x < 1.0);
  return Face(vFace.x, vFace.y, slope);
}

// A fish seen from the side, one unit long, nose toward +x.
float fishShadow(vec2 p) {
  p.y += 0.035 * sin(p.x * 6.0 + uTime * 2.0) * (0.6 - p.x);
  float along = clamp((0.5 - p.x) / 0.85, 1e-4, 1.0);
  float body = abs(p.y) - 0.105 * sin(PI * pow(along, 0.62)) - 0.016 * along + max(abs(p.x - 0.07) - 0.42, 0.0);
  float tail = max(abs(p.y) + (p.x + 0.3) * 0.7, -p.x - 0.44 - 0.7 * abs(p.y));
  float fins = max(abs(p.y - 0.012) - 0.17 + (p.x + 0.06) * 0.42, -p.x - 0.06 + 0.5 * (0.1 - abs(p.y)));
  return fall(-0.012, 0.018, min(min(body, tail), max(fins, p.x - 0.2)));
}

// Three fish hold their place against the water that climbs the face: how far along and down, how long, how dark.
const vec4 FIRST_FISH = vec4(2.95, 0.22, 0.36, 0.7), BIG_FISH = vec4(3.7, 0.33, 0.78, 1.0), LAST_FISH = vec4(4.6, 0.22, 0.42, 0.8);

float shoalShadow(Face face) {
  vec2 at = vec2(face.along + 0.14 * sin(uTime * 0.31 + face.along * 1.2), -face.below * 1.05) + face.slope * 0.05;
  vec4 nearest = at.x < 3.22 ? FIRST_FISH : at.x < 4.25 ? BIG_FISH : LAST_FISH;
  return nearest.w * fishShadow((at - vec2(nearest.x, -nearest.y)) / nearest.z);
}

// Moonlight through the thin lip. Red is lost first, so the glow runs from pearl through aqua to deep blue.
vec3 throughLip(Face face) {
  vec4 flow = lakeRipples(vec2(face.along * 0.035 - uTime * 0.006, face.below * 0.55));
  float thickness = face.below * 1.8 * exp(0.08 * flow.y + 0.2 * flow.z + 2.6 * face.slope.y) + 0.02;
  vec3 glow = exp(-thickness * vec3(8.0, 3.0, 2.6)) * AQUA + exp(-thickness * vec3(3.0, 1.25, 0.85)) * vec3(0.003, 0.045, 0.062);

  float detail = float(face.below < DETAIL_REACH);
  // The rippled back of the wave focuses the moon into veins, and its face catches glints.
  #ifdef FINE
  float veins = lakeNoise(vec2(face.along * 0.2 - uTime * 0.015, face.below * 0.5) + face.slope * 0.1).b;
  glow *= 0.78 + 0.22 * mix(1.0, veins, detail * exp(-face.below * 1.5));
  #endif
  vec4 fine = detail * lakeRipples(vec2(face.along * 0.36 - uTime * 0.04, face.below * 0.62 + flow.z * 0.012));
  float tilt = fine.y + 0.55 * flow.y + 5.0 * face.slope.y;
  float nearLip = exp(-face.below * 2.0);
  glow += vec3(0.012, 0.115, 0.15) * smoothstep(0.0, 1.8, tilt) * nearLip;
  glow += vec3(0.75, 1.0, 0.92) * smoothstep(1.7, 2.1, tilt - face.below * 2.2) * nearLip;
  glow *= 1.0 - 0.92 * shoalShadow(face);

  float froth = 0.6 * fine.z + 0.4 * fine.x + 0.9 - face.below * 32.0;
  return glow + uMoonlight * 0.8 * smoothstep(0.0, 1.6, froth);
}

// Hairlines of equal height, like the page's own flow lines.
float contours() {
  float contour = pow(max(vClimb, 1e-4), 0.8) * 10.0;
  float hairline = fall(0.0, 1.3 * fwidth(contour) + 1e-4, abs(fract(contour) - 0.5));
  float passing = 0.5 + 0.5 * sin(vBearing * 9.0 + floor(contour) * 2.4 - uTime * 0.4);
  return hairline * passing * fall(0.1, 0.5, vBearing);
}

void main() {
  Face face = describeFace();
  float page = vTones.x;
  #ifdef FINE
  vec3 water = vSky;
  if (page < 1.0) water = skyOnFace(normalize(vNormal - vec3(face.slope.x, 0.0, face.slope.y)));
  #else
  vec3 water = vSky * max(1.0 + 5.0 * face.slope.y, 0.3);
  #endif
  vec3 light = mix(water, GROUND + water * vec3(0.02, 0.13, 0.16) * vTones.y, page);
  light += (throughLip(face) + AQUA * (0.035 * contours())) * vTones.z;

  // Where it still lies flat, the lake shows through.
  float cover = max(smoothstep(0.03, 0.4, vWorld.y), page) * clamp((1.0 - vClimb) / (1.5 * fwidth(vClimb) + 1e-8), 0.0, 1.0);
  gl_FragColor = vec4(toOutput(light), 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= cover * uPresence;
}
