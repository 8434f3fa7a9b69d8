// Anything tall that stands between the camera and the angler dissolves.
uniform vec4 uSightLine;

// Gives the way from the sight line, in radii of what it clears, with the share of the way along it;
// and the metres above the lowest thing that may dissolve.
void measureFromSightLine(vec3 world, out vec4 sight, out float overCut) {
  vec3 ray = world - cameraPosition, line = uSightLine.xyz - cameraPosition;
  float share = dot(ray, line) / dot(line, line);
  sight = vec4((ray - line * share) / (uSightLine.w * length(line) * (1.0 - uMirrorPass) + 1e-3), share);
  overCut = world.y - max(cameraPosition.y + line.y * share - 0.9, 1.0);
}

float inTheWay(vec4 sight, float overCut) {
  return fall(0.88, 1.0, length(sight.xyz)) * fall(0.78, 0.85, sight.w) * smoothstep(0.0, 0.15, overCut);
}
