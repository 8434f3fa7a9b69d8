// What timber, stone, glass and leaves share. Each adds its own main.
uniform vec4 uSightLine;
varying vec3 vWorld, vNormal, vColour;
varying vec4 vGrain, vMist;
varying vec3 vWater;

// Drops what the mirror must not see, and dissolves anything tall that stands between the camera and the angler.
void clipSolid() {
  vec3 line = uSightLine.xyz - cameraPosition, ray = vWorld - cameraPosition;
  float share = dot(ray, line) / dot(line, line);
  float lowestCut = max(cameraPosition.y + line.y * share - 0.9, 1.0);
  float inTheWay = fall(0.88, 1.0, length(ray - line * share) / (vWater.z + 1e-4)) * fall(0.78, 0.85, share) * smoothstep(0.0, 0.15, vWorld.y - lowestCut);
  float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
  if (vWater.x * uMirrorPass > 0.04 || inTheWay > dither) discard;
}

// The night's light with some of its blue taken out, so that wood stays brown and reeds stay green.
vec3 lightOn(vec3 normal, float neutral) {
  vec3 night = moonAndSkyLight(normal) * (0.42 + 0.32 * normal.y);
  // A soft light from the side models the faces that the moon leaves flat.
  night += uSkylight * 0.45 * max(dot(normal, vec3(-0.7, 0.55, 0.45)), 0.0);
  return mix(night, vec3(night.g), neutral) + lanternLight(vWorld, normal);
}

// Moonlight glancing off an edge, which is what draws a backlit thing.
vec3 rimLight(vec3 normal, vec3 toEye) {
  float grazing = 1.0 - abs(dot(normal, toEye));
  float facing = max(dot(normal, normalize(uMoon + toEye)), 0.0);
  return (0.12 * uMoonlight + 0.7 * uSkylight) * square(grazing) * (0.1 + square(square(facing)));
}

// 1 where the water has just been, and 0 where it is dry.
float wetness(float reach) { return smoothstep(-reach, -0.25 * reach, vWater.x); }

vec4 throughLake(vec3 light) {
  light = mix(uDeepWater, light, exp(-uExtinction * vWater.y));
  return vec4(toOutput(mix(light, vMist.rgb, vMist.a)), 1.0);
}
