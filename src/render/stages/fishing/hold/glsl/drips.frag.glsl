varying vec2 vCorner;
varying vec4 vLight;

void main() {
  // A teardrop, widest at its foot.
  float inside = (1.0 - smoothstep(0.5, 1.0, length(vCorner * vec2(1.35 + 0.35 * vCorner.y, 1.0)))) * vLight.a;
  gl_FragColor = vec4(vLight.rgb, 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= 0.8 * inside;
}
