varying vec3 vFlow;

void main() {
  vec3 noise = lakeNoise(vec2(vFlow.x * 0.13, (vFlow.y - uTime) * 0.055));
  float middle = 1.0 - square(vFlow.x);
  float amount = vFlow.z * middle * (0.74 + 0.16 * noise.r);
  gl_FragColor = markColour(foamLace(noise, amount) * 0.55 + 0.07 * amount, 0.0);
}
