// A strip along the waterline, on the near plane.
uniform vec2 uSpan; // how far it reaches below and above
uniform float uClock, uAspect, uRipple;
attribute float edge;
varying vec3 vEdge; // across the picture, the same in heights of it, and the height above the waterline

void main() {
  float across = position.x * uAspect, along = across / sqrt(uRipple);
  // Ripples too small for the swell to carry.
  float ripple = 0.006 * sin(2.3 * along + 1.1 * uClock) + 0.004 * sin(5.1 * along - 1.7 * uClock + 2.0) + 0.0016 * sin(11.0 * along + 2.6 * uClock);
  vEdge = vec3(position.x, across, position.y < 0.0 ? uSpan.x : uSpan.y);
  // The meniscus is thinner on an upright screen, where it would hide a fish at the surface. The masks reach far past it.
  float thinned = abs(vEdge.z) < 1.0 ? clamp(uAspect, 0.6, 1.0) : 1.0;
  gl_Position = vec4(position.x, edge + uRipple * ripple + thinned * vEdge.z, -0.99999, 1.0);
}
