varying float vShade;

void main() {
  gl_FragColor = vec4(0.0, 0.0, 0.0, 0.7 * smoothstep(0.0, 1.0, vShade));
}
