// All that varies slowly is worked out here, since the bed can fill the screen.
uniform vec3 uBedLight;
varying vec3 vWorld, vLight;
varying vec4 vSight; // metres of water crossed per metre of depth, how well lit it looks from here, how sheer it is, how distinct

// Metres that it falls away at midnight.
const float FALL = 14.0;

void main() {
  vWorld = position;
  vec3 toEye = normalize(cameraPosition - position);
  float steepness = abs(toEye.y);
  vLight = uBedLight * (0.55 + 0.45 * normal.y * normal.y) + 0.4 * lanternLight(position, normal);
  // A low eye sees mostly the shaded sides of the stones.
  vSight.xyz = vec3(pathInWater(position, 1.0), (0.46 + 0.75 * smoothstep(0.15, 0.7, steepness)) * (1.0 - 0.7 * uDread), fall(0.4, 0.8, normal.y));
  // Water blurs an outline, so a steep slope fades as it turns away from the eye.
  vSight.w = mix(1.0, smoothstep(0.25, 0.95, dot(normal, toEye)), fall(0.8, 0.96, normal.y));
  // As in apparent(), but about still water: the cells are too wide to follow the waves.
  gl_Position = projectionMatrix * viewMatrix * vec4(position * vec3(1.0, 0.42 + 0.35 * steepness, 1.0) - vec3(0.0, FALL * uMidnight, 0.0), 1.0);
}
