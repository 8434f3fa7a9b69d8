// Moonlight on the edges that face it.
vec3 rimLight(vec3 normal) {
  float edge = smoothstep(0.58, 0.72, 1.0 - abs(dot(normal, vEye)) + 0.07 * uBacklight);
  return RIM_COLOUR * (edge * (0.22 + 0.78 * smoothstep(-0.2, 0.4, dot(normal.xy, vRim.xy))) * vRim.z);
}

vec4 throughLake(vec3 light) {
  if (vWater.w * uMirrorPass > 0.04) discard;
  // The key is not the moon's, and does not follow her under.
  light *= 1.0 - 0.55 * smoothstep(0.0, 0.1, vWater.w);
  light = mix(uDeepWater, light, exp(-vWater.xyz * max(vWater.w, 0.0)));
  return vec4(toOutput(mix(light, vAir.rgb, vAir.a)), 1.0);
}
