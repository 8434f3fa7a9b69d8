// Anything tall that stands between the camera and the angler dissolves.
uniform vec4 uSightLine;

// Gives the way from the sight line, in radii of what it clears, with the share of the way along it;
// and the metres above the lowest thing that may dissolve.
void measureFromSightLine(vec3 world, out vec4 sight, out float overCut) {
  vec3 ray = world - cameraPosition, line = uSightLine.xyz - cameraPosition;
  float share = dot(ray.xz, line.xz) / (dot(line.xz, line.xz) + 1e-3);
  sight = vec4((ray - line * share) / (uSightLine.w * length(line) * (1.0 - uMirrorPass) + 1e-3), share);
  overCut = world.y - max(cameraPosition.y + line.y * share - 0.9, 1.0);
}

// All that is above the line goes too, or a tree's crown would hang in the air.
float inTheWay(vec4 sight, float overCut) {
  sight.y = min(sight.y, 0.0);
  return fall(0.88, 1.0, length(sight.xyz)) * fall(0.78, 0.85, sight.w) * smoothstep(0.0, 0.15, overCut);
}
