#include <tank/water>

uniform float uStrength;
varying vec3 vWorld, vLight;

void main() {
  float fan = (vWorld.x - 3.0 * uSpread) / (27.0 - vWorld.y);
  float streak = texture2D(uPlainPattern, vec2(fan * 0.4 + vWorld.z * 0.37, uTankTime * 0.005 + vWorld.z * 0.11)).g;
  float beam = smoothstep(0.42, 0.78, streak) * max(1.0 - fan * fan * 1.6, 0.0);
  // Blending by alpha looks alike on the canvas and in the composer's linear buffer, where adding would not.
  gl_FragColor = vec4(uLamp * 0.55 + uHalo, vLight.g * beam * uStrength);
  #include <colorspace_fragment>
}
