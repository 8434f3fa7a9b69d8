#include <lake/common>
#include <surface/afloat>
#include <surface/ringShape>

attribute vec4 place; // x, z, size, strength
attribute vec3 life; // 1 if it spreads, the time it began, its foam
varying vec4 vRing; // the offset from its centre, its size, its strength
varying vec4 vSpread; // 1 if it spreads, the share of its life gone, the radius of its front, its foam

void main() {
  float gone = (uTime - life.y) / (1.8 + 0.9 * place.z);
  float front = (0.8 + 1.5 * place.z) * (0.12 + pow(clamp(gone, 0.0, 1.0), 0.65));
  bool spreads = life.x > 0.0;
  bool shows = place.w > 0.0 && (!spreads || (gone >= 0.0 && gone < 1.0));
  vec2 offset = position.xy * (shows ? (spreads ? front : place.z + CONTACT_REACH) : 0.0);
  vRing = vec4(offset, place.zw);
  vSpread = vec4(life.x, gone, front, life.z);
  floatAt(place.xy + offset);
}
