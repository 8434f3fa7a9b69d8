// The room between the eye and the play, which scenery must leave. It needs the medium.
uniform vec4 uClearing; // the eye's heading as x and z, metres ahead that are kept clear, the floor's height there

// Metres rightward and ahead of the eye, on the level.
vec2 fromEye(vec3 world) {
  vec2 off = world.xz - cameraPosition.xz;
  return vec2(dot(off, vec2(-uClearing.y, uClearing.x)), dot(off, uClearing.xy));
}

// 1 within the clearing, and 0 a little beyond it.
float cleared(vec2 place) {
  return (1.0 - smoothstep(1.0, 1.22, place.y / max(uClearing.z, 1e-3))) * step(1e-3, uClearing.z);
}

// What lies under this hides nothing. It runs from below the eye to the bed under the focus, and rises on either hand.
float clearingFloor(vec2 place) {
  float underEye = clamp(uClearing.w, cameraPosition.y - 0.12 - 0.16 * uClearing.z, cameraPosition.y - 0.12 - 0.04 * uClearing.z);
  float aside = max(abs(place.x) - 0.5 * abs(place.y) - 0.7, 0.0);
  return mix(underEye, uClearing.w, clamp(place.y / max(uClearing.z, 1e-3), 0.0, 1.0)) + 0.8 * aside;
}
