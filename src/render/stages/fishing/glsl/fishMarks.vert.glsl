attribute vec4 aMark;
uniform vec2 uPicture; // CSS pixels
varying vec2 vPixel;
varying vec2 vStyle; // kind, opacity

const float HALF_SIDE = 14.0;

void main() {
  vStyle = vec2(floor(aMark.z), fract(aMark.z));
  vPixel = position.xy * HALF_SIDE;
  vec2 along = int(vStyle.x) == POINTER ? vec2(cos(aMark.w), sin(aMark.w)) : vec2(aMark.w, 0.0);
  vec2 corner = vPixel.x * along + vPixel.y * vec2(-along.y, along.x);
  gl_Position = vec4(2.0 * (aMark.xy + corner) / uPicture, 0.0, 1.0);
}
