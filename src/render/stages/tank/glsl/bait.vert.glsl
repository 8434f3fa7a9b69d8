#include <tank/water>

// A fry's starting angle, its height from -1 to 1, how far out it swims, and a number of its own.
attribute vec4 station;
// The middle and radius of the ball, and of each fish that it parts round.
uniform vec4 uBall, uThreats[8];
uniform float uVeil;
varying vec3 vColor;

const vec3 BACK = vec3(0.005, 0.06, 0.14);
const vec3 SILVER = vec3(0.48, 0.8, 0.95);

vec3 placeAt(float time) {
  float height = station.y;
  float angle = station.x + time * (0.5 - 0.16 * station.z + 0.04 * station.w);
  // They slow and bunch along two arms, which wind up the ball.
  angle += 0.3 * sin(2.0 * angle - 4.0 * height - 0.3 * time);
  float swell = 1.0 + 0.12 * sin(3.5 * height + 0.35 * time);
  float ring = station.z * swell * sqrt(1.0 - 0.88 * height * height);
  vec3 own = vec3(ring * sin(angle), height, ring * cos(angle));
  // The rings tip toward the eye, so that they are seen to turn, and the whole ball leans.
  own.y = 0.88 * own.y - 0.34 * own.z + own.x * (0.14 + 0.12 * sin(0.19 * time));
  own.x += 0.16 * height * sin(0.13 * time + 1.5 * height);
  vec3 place = uBall.xyz + uBall.w * own;
  for (int i = 0; i < 8; i++) {
    vec3 away = place - uThreats[i].xyz;
    place += away * (1.2 * fall(0.0, 1.4 * uThreats[i].w, length(away)));
  }
  return place;
}

void main() {
  vec3 place = placeAt(uTankTime);
  vec3 ahead = normalize(placeAt(uTankTime + 0.3) - place + vec3(0.0, 1e-4, 0.0));
  float size = (1.3 + 0.17 * uBall.w) * (0.22 + 0.09 * station.w);
  vec3 world = place + (ahead * position.x + vec3(0.0, position.y, 0.0)) * size;

  // A flash runs through the ball as one fry after another rolls its flank to the lamp.
  float flash = pow(0.5 + 0.49 * sin(1.1 * uTankTime + 5.0 * station.y + 3.0 * ahead.z + 2.5 * station.w), 5.0);
  float nearness = smoothstep(-0.8, 0.8, (place.z - uBall.z) / uBall.w);
  vec3 flank = SILVER * (0.58 + 0.24 * station.y + 1.1 * flash) * (0.08 + 0.92 * nearness);
  vec3 skin = mix(flank, BACK, smoothstep(0.0, 0.13, position.y));
  vColor = mix(openWater(normalize(world - cameraPosition)), skin, (0.62 + 0.36 * nearness) * (1.0 - uVeil));
  gl_Position = projectionMatrix * (viewMatrix * vec4(world, 1.0));
}
