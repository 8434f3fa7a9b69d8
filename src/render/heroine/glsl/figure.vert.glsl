attribute vec3 tint;
attribute vec4 gilt;
uniform float uSwell; // pixels added to the radius, which keep a far rod from vanishing
varying vec3 vWorld, vNormal, vTint, vLanterns;
varying vec4 vGilt;
varying vec2 vUv;
varying float vFinish, vDepth;

// Her key light is brighter than the night, and the lanterns must hold their own against it.
const float LANTERN_GAIN = 2.2;

void main() {
  mat4 skin = skinning();
  vWorld = (skin * vec4(position, 1.0)).xyz;
  vWorld += mat3(skin) * hullNormal * uSwell * metresPerPixel(vWorld);
  vNormal = mat3(skin) * normal;
  vTint = tint;
  vGilt = gilt;
  vUv = uv;
  vFinish = finish.x;
  vDepth = depthUnderSurface(vWorld);
  vLanterns = LANTERN_GAIN * lanternLight(vWorld, vNormal);
  gl_Position = projectionMatrix * viewMatrix * vec4(apparent(vWorld), 1.0);
}
