#include <lake/common>

varying vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = project(position);
}
