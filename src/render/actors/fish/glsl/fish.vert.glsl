#include <medium>
#include <fish/shared>
#include <fish/swim>

uniform highp sampler2D uFishPoses;
uniform highp isampler2DArray uFishVertices;

// A colour is packed in five bits a channel.
const ivec3 FISH_CHANNELS = ivec3(31) << ivec3(10, 5, 0);

vec4 fishPose(int texel) {
  return texelFetch(uFishPoses, ivec2(texel, gl_VertexID / FISH_MAX_VERTICES), 0);
}

ivec4 fishVertex(int texel, float layer) {
  int vertex = gl_VertexID % FISH_MAX_VERTICES;
  return texelFetch(uFishVertices, ivec3(vertex % FISH_VERTICES_PER_ROW * FISH_VERTEX_TEXELS + texel, vertex / FISH_VERTICES_PER_ROW, layer), 0);
}

// From body axes to the fish's own, where its snout points along -z.
vec3 fishOwn(vec3 direction) {
  return vec3(-direction.z, direction.y, direction.x);
}

void main() {
  vec4 place = fishPose(0); // position, length
  vec4 quaternion = fishPose(1);
  vec4 motion = fishPose(2); // tail phase, fin phase, effort, bend
  vec4 self = fishPose(3); // layer, variant, cursed
  vec4 act = fishPose(4); // gape, flare, opacity
  vec4 gait = fishPose(5); // amplitude, wavelength, wing beat, wing waves
  vec4 frame = fishPose(6); // centre x and y, extent, lie
  vec4 finish = fishPose(7); // roughness, wetness, fin work, suppleness
  float effort = motion.z, variant = self.y, lie = frame.w;

  vec4 rest = vec4(fishVertex(0, self.x)) / FISH_COARSE_STEPS; // position, extra
  ivec4 facing = fishVertex(1, self.x); // normal, part
  vec4 skin = vec4(fishVertex(2, self.x)); // u, v, flutter, glow
  ivec4 stroke = fishVertex(3, self.x); // stroke, colour
  int part = facing.w;
  vec3 point = rest.xyz;
  vec3 outward = vec3(facing.xyz) / FISH_FINE_STEPS;
  vec2 skinUv = skin.xy / FISH_FINE_STEPS;

  // The jaw and gills breathe, paired fins row in turn until it bolts, and the others fold with speed.
  float finAngle = FISH_TAU * motion.y;
  float bolting = smoothstep(1.0, 3.0, effort);
  float work = sin(finAngle * 0.9);
  if (part == PART_PAIRED_FIN) work = mix(0.3 + 0.7 * sin(finAngle * 1.5 + sign(point.z) - 4.0 * rest.w), -0.8, bolting);
  if (part == PART_MEDIAN_FIN) work = 0.12 + 0.12 * sin(finAngle * 0.3 + point.x * 0.05) + 0.6 * bolting;
  // A flare takes paired fins past the end of their stroke, and runs the others' fold backward.
  if (part == PART_PAIRED_FIN) work = mix(work, 1.7 + 0.35 * work, act.y);
  if (part == PART_MEDIAN_FIN) work = mix(work, -0.85, act.y);
  point += vec3(stroke.xyz) / FISH_COARSE_STEPS * work;
  if (act.x + act.y > 0.0) {
    vec4 opening = vec4(fishVertex(4, self.x)) / FISH_COARSE_STEPS; // the gape's x and y, the gills' x and z
    // Gills open with the mouth too, to let the water through.
    float gills = max(act.y, 0.8 * act.x);
    point += vec3(opening.xy * act.x, 0.0) + vec3(opening.z, 0.0, opening.w) * gills;
  }
  bool isFin = part == PART_PAIRED_FIN || part == PART_MEDIAN_FIN;
  float ripple = sin(finAngle * (finish.z > 2.0 ? 3.0 : 1.7) - (isFin ? FISH_TAU * rest.w : 0.0) - point.x * 0.06);
  point.z += 0.9 * finish.z * ripple * skin.z / FISH_COARSE_STEPS;

  // Individuals differ in build, and no two flanks carry their pattern in quite the same place.
  point.y = frame.y + (point.y - frame.y) * (1.0 + 0.05 * sin(variant * 41.0));
  #ifndef FISH_LEAN
    float flank = smoothstep(36.0, 55.0, rest.x) * fishFalloff(100.0, 82.0, rest.x);
    if (part == PART_SKIN) skinUv.x += 0.014 * flank * sin(rest.x * 0.09 + rest.y * 0.08 + variant * 67.0 + 1.2 * outward.z);
  #endif

  float scale = place.w / frame.z, freedom = 1.0;
  #ifdef MEDIUM_HOLDS
    freedom = mediumFreedom(scale * fishOwn(fishLay(rest.xyz - vec3(frame.xy, 0.0), lie)));
  #endif
  float vigour = freedom * (0.3 + 0.75 * sqrt(max(effort, 0.0)));
  vec2 flap = fishFlap(rest.xyz, frame.z, gait.z * min(vigour, 1.4) * 1.2, gait.w, motion.x);
  point.y += flap.x;
  outward.z -= outward.y * flap.y;
  // An eel coils a little out of the level too, so that it is not a stick when seen from the side.
  point.y += 0.55 * freedom * fishSnakiness(gait.y) * finish.w * fishSway(point.x, min(gait.x, 1.6), gait.y * 1.45, motion.x * 0.5 + 0.2).x;
  vec2 sway = fishSway(point.x, gait.x * vigour, gait.y, motion.x);
  // Each section turns with the backbone, so that a steep wave does not shear the body thin.
  vec2 yaw = normalize(vec2(1.0, sway.y));
  point = vec3(point.x, 0.0, sway.x) + fishYaw(vec3(0.0, point.yz), yaw);
  outward = fishYaw(outward, yaw);

  point = fishLay(point - vec3(frame.xy, 0.0), lie);
  outward = fishLay(outward, lie);
  fishCurve(point, outward, -0.015 * motion.w * (lie == 0.0 ? finish.w : 0.3));

  point = scale * fishOwn(point);
  outward = fishOwn(outward);
  #ifdef MEDIUM_HOLDS
    mediumDrape(point, outward);
  #endif
  vFishWorld = (modelMatrix * vec4(place.xyz + fishRotate(point, quaternion), 1.0)).xyz;
  vFishNormal = mat3(modelMatrix) * fishRotate(outward, quaternion);
  vFishRest = rest.xyz;
  vFishUv = vec4(skinUv, rest.w, skin.w / FISH_FINE_STEPS);
  vec3 complexion = 1.0 + 0.1 * sin(variant * 23.0) + 0.06 * sin(variant * 91.0) * vec3(1.0, 0.1, -1.0);
  vFishTint = part < PART_PLAIN ? complexion : fishLinear(vec3(stroke.www & FISH_CHANNELS) / vec3(FISH_CHANNELS));
  vFishSelf = vec4(self.x, part, self.z * (0.85 + 0.15 * sin(finAngle * 0.7)), variant);
  vFishFinish = vec3(finish.xy, act.z);

  vec4 seen = viewMatrix * vec4(mediumPosition(vFishWorld), 1.0);
  vFishSeen = seen.xyz;
  vFishSeenNormal = mat3(viewMatrix) * vFishNormal;
  #ifdef FISH_HALO
    // It faces the eye, a little in front of its lamp.
    seen.xyz += vec3(skinUv, 0.3) * rest.w * scale * length(modelMatrix[0].xyz);
  #endif
  gl_Position = projectionMatrix * seen;
}
