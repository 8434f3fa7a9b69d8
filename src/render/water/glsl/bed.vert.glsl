// All that varies slowly is worked out here, since the bed can fill the screen.
uniform vec3 uBedLight;
varying vec3 vWorld, vLight;
varying vec3 vSight; // the metres of water crossed per metre of depth, how well lit the bed looks from here, how sheer it is

void main() {
  vWorld = position;
  float steepness = abs(normalize(cameraPosition - position).y);
  vLight = uBedLight * (0.55 + 0.45 * normal.y * normal.y) + 0.4 * lanternLight(position, normal);
  // A low eye sees mostly the shaded sides of the stones.
  vSight = vec3(pathInWater(position, 1.0), (0.46 + 0.75 * smoothstep(0.15, 0.7, steepness)) * (1.0 - 0.7 * uDread), fall(0.4, 0.8, normal.y));
  // As in apparent(), but about still water: the cells are too wide to follow the waves.
  gl_Position = projectionMatrix * viewMatrix * vec4(position * vec3(1.0, 0.42 + 0.35 * steepness, 1.0), 1.0);
}
