// Timber, stone, glass and leaves each add their own main to this.

// Drops what the mirror must not see, and dissolves anything tall that stands between the camera and the angler.
// Call it after the last texture read or derivative: beside a discarded pixel, those are undefined.
void clipSolid() {
  if (vWater.z > 0.0) discard;
  #ifdef DISSOLVES
  if (inTheWay(vSight, vOverCut) > fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))))) discard;
  #endif
}

// A smooth surface under the night's light, with this share of the rim.
vec3 shadeSmooth(vec3 albedo, float rim) {
  #ifdef FINE
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 toEye = normalize(cameraPosition - vWorld);
  return albedo * lightOn(normal, toEye) + rimLight(normal, toEye) * rim;
  #else
  return albedo * vLit + vRim * rim;
  #endif
}

// 1 where the water has just been, and 0 where it is dry.
float wetness(float reach) { return smoothstep(-reach, -0.25 * reach, vWater.x); }

vec4 throughLake(vec3 light) {
  light = mix(uDeepWater, light, exp(-uExtinction * vWater.y));
  return vec4(toOutput(mix(light, vMist.rgb, vMist.a)), 1.0);
}
