#include <medium>
#include <leviathan/shared>

const vec3 NIGHT = vec3(0.005, 0.012, 0.075);

// A piece of night sky stretched between shining rays: its glow, and how much of the pixel it covers.
vec4 membrane() {
  float between = abs(fract(vSkin.x + 0.5) - 0.5) * 2.0;
  float blur = 2.0 * fwidth(vSkin.x);
  float edge = 1.0 - vPaint.a * sqrt(between * (2.0 - between));
  float along = vSkin.y / edge;
  float ray = within(0.02, 0.07 + blur, between) * 0.12 / (0.12 + 0.5 * blur);
  float fringe = smoothstep(0.45, 1.0, along);
  float strands = 1.0 + 0.3 * sin(vSkin.x * 44.0) * within(0.04, 0.16, blur);

  vec2 field = vec2(vSkin.x * 3.0, length(vRest.yz) * 0.8 + 0.3 * vRest.x);
  float own = scatter(floor(field));
  float star = within(0.02, 0.1 + 0.14 * own, length(fract(field) - 0.3 - 0.4 * fract(own * vec2(17.0, 53.0)))) * step(0.55, own);
  vec3 dusk = mix(vec3(0.03, 0.035, 0.36), uShine, 0.12 + 0.88 * fringe * fringe);
  vec3 glow = dusk * (0.04 + 0.22 * along + 0.3 * fringe) * strands + uShine * (0.55 * ray * (0.3 + along) + 0.5 * smoothstep(0.94, 0.99, along));
  return vec4(glow + star * smoothstep(0.15, 0.4, along), within(1.0 - 1.5 * fwidth(along) - 0.005, 1.0, along));
}

vec3 spark() {
  float left = max(1.0 - length(vSkin), 0.0);
  float core = smoothstep(0.76, 0.88, left) * step(0.5, vPaint.a);
  return vPaint.a * (vPaint.rgb * (0.55 * left * left * left * left + core) + 0.55 * core * core);
}

void main() {
  vec3 toEye = normalize(cameraPosition - vPlace);
  bool isSpark = int(vPart + 0.5) == SPARK;
  vec4 web = membrane();
  vec3 seen = mediumShade(isSpark ? vec3(0.0) : NIGHT, (isSpark ? spark() : web.rgb) * vRadiance, vPlace, toEye);
  // A spark is only what its glow adds, without the medium's own haze.
  if (isSpark) seen = max(seen - mediumShade(vec3(0.0), vec3(0.0), vPlace, toEye), 0.0);
  gl_FragColor = vec4(seen, isSpark ? 0.0 : 1.0);
  #include <colorspace_fragment>
  // The canvas blends in sRGB, where a faint halo would end in a ring.
  gl_FragColor *= isSpark ? within(0.35, 1.0, length(vSkin)) : web.a * mix(0.95, 0.72, vSkin.y);
}
