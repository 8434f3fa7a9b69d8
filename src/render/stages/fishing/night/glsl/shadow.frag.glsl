#include <underwater/light>

uniform highp sampler3D uLumps; // gradient, height
uniform vec4 uBody;
uniform vec2 uRange;
uniform vec3 uShow; // its opacity, the strength of its lamps, and that of its eyes
uniform vec3 uEyes[3];
varying vec3 vWorld, vOutward, vRest, vDetail;

const vec3 ROSE = vec3(1.0, 0.1, 0.26), PEARL = vec3(0.85, 0.92, 1.0), BRUISE = vec3(0.2, 0.13, 0.42);

// A bright core in a halo. `off` is in radii.
float lampAt(float off) {
  return 1.0 - smoothstep(0.6, 1.1, off) + 0.12 * exp(-0.35 * off * off);
}

// Light runs up its body to the jaws, slowly.
float pulseAt(float x) {
  float wave = 0.5 + 0.5 * sin(1.5 * x - 1.6 * uBody.z);
  return uShow.y * (0.3 + 1.5 * wave * wave * wave);
}

vec3 eyes() {
  vec3 glow = vec3(0.0);
  for (int each = 0; each < 3; each++) {
    vec2 off = (vRest.xy - uEyes[each].xy) / uEyes[each].z;
    // Almonds that slant down to the snout, each with a slit.
    off.y += 0.28 * off.x;
    float edge = 0.62 * off.x * off.x + 1.45 * abs(off.y), slit = smoothstep(0.07, 0.17, length(off * vec2(1.0, 0.2)));
    float iris = (1.0 - smoothstep(0.85, 1.0, edge)) * mix(1.0, slit, uBody.w);
    glow += iris * mix(2.6 * PEARL, 1.2 * ROSE, smoothstep(0.25, 1.0, edge)) + 0.1 * ROSE * exp(-0.45 * dot(off, off)) * step(0.85, edge);
  }
  return glow * uShow.z;
}

vec3 skinLights(float pixel) {
  float x = vRest.x, high = vDetail.z, girth = 0.36 * smoothstep(-10.0, -1.0, x) * (1.0 - 0.65 * smoothstep(-0.3, 0.6, x));
  float radius = max(0.01, 0.7 * pixel);
  float lamps = lampAt(length(vec2((fract(x / 0.15) - 0.5) * 0.15, (high + 0.55) * girth)) / radius);
  lamps += step(x, -1.1) * lampAt(length(vec2((fract(x / 0.33) - 0.5) * 0.33, (high - 0.15) * girth)) / (1.5 * radius));
  float bowed = x - 0.22 * high * high, slit = abs(fract(bowed / 0.13) - 0.5) * 0.13;
  float gills = step(-0.91, bowed) * step(bowed, -0.39) * exp(-slit / max(0.005, 0.5 * pixel)) * (1.0 - smoothstep(0.1, 0.6, abs(high - 0.1)));
  return (1.7 * ROSE + 0.2) * lamps * pulseAt(x) + ROSE * gills * uShow.y * 0.45;
}

void main() {
  int part = int(vDetail.x + 0.5);
  float pixel = length(fwidth(vRest.xy)) * 0.5 + 1e-5, rayPixel = fwidth(vDetail.y) + 1e-4;
  vec4 lumps = texture(uLumps, vRest * vec3(0.9, 1.6, 1.6)) - 0.5;
  vec3 sight = vWorld - cameraPosition;
  float reach = length(sight) + 1e-6;
  vec3 ray = sight / reach, normal = normalize(normalize(vOutward + 1e-6) + (part == PART_SKIN ? 0.55 : 0.0) * lumps.xyz);
  vec3 water = openWater(ray), toLamp = (uLampAt - vWorld) / uBody.x;
  vec3 lamp = vec3(1.0, 0.72, 0.42) * exp(-1.5 * length(toLamp)) * uShow.y;
  float lit = max(dot(normal, normalize(toLamp + 1e-6)), 0.0), edge = 1.0 - min(abs(dot(normal, ray)), 1.0);
  // The far end of it is lost in the water, all but its lamps.
  float solid = 0.97 * exp(-0.13 * max(reach / uRange.x - 1.3, 0.0)), cover = 1.0;
  vec3 light = vec3(0.0), glow = vec3(0.0);

  if (part == PART_SKIN && gl_FrontFacing) {
    float rim = edge * edge * (0.35 + max(normal.y, 0.0));
    light = 0.035 * water + rim * (0.7 * water + 0.16 * BRUISE * uShow.y) + lamp * (0.035 * lit + 0.03 * glint(normal, -ray, normalize(toLamp + 1e-6), 0.45));
    glow = eyes() + skinLights(pixel);
  } else if (part == PART_SKIN) {
    // The inside of the mouth, ribbed like a gullet.
    light = ROSE * uShow.y * uBody.w * 0.3 * exp(-3.0 * abs(vRest.x)) * (0.65 + 0.35 * sin(48.0 * vRest.x));
    cover = smoothstep(-0.9, -0.5, vRest.x);
  } else if (part == PART_TOOTH) {
    light = (0.15 + 0.85 * vDetail.z) * (0.5 * water + PEARL * uShow.y * (0.2 + 0.6 * edge) + 1.6 * lamp * (0.3 + lit));
  } else if (part == PART_FIN) {
    float off = abs(fract(vDetail.y) - 0.5), tall = vDetail.z;
    float spine = (1.0 - smoothstep(0.0, rayPixel, off - 0.07 * (1.0 - tall))) * step(tall, 0.94);
    float web = 1.0 - smoothstep(-0.04, 0.0, tall - 0.85 + 1.5 * off * (1.0 - off) - 0.5 * lumps.a);
    cover = max(spine, 0.72 * web);
    light = 0.06 * water + 0.07 * BRUISE * uShow.y * (tall * web + spine);
    glow = (1.2 * ROSE + 0.25) * pulseAt(vRest.x) * (1.0 - smoothstep(0.3, 1.0, length(vec2(off / max(0.06, 1.6 * rayPixel), (tall - 0.95) / 0.035))));
  } else {
    float within = 1.0 - vDetail.z;
    cover = 0.75 * smoothstep(0.3, 0.9, within);
    glow = ROSE * uShow.y * uBody.w * 0.75 * within * within * within * within * within * (1.0 - 0.8 * vDetail.y * vDetail.y);
  }

  float alpha = cover * solid * uShow.x;
  vec3 shine = linearToOutputTexel(vec4(exposed(glow * solid * uShow.x * uShow.x), 1.0)).rgb;
  vec3 body = linearToOutputTexel(vec4(developed(light), 1.0)).rgb;
  gl_FragColor = vec4(mix(body * alpha, vec3(1.0), shine), max(alpha, shine.r));
  if (gl_FragColor.a < 0.01) discard;
}
