// Thin and living things. With a figure of 0 it is a blade, whose grain.y runs across it from -1 to 1.
// With more it is veined, and grain says where in the net of veins it lies.
void main() {
  clipSolid();
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 toEye = normalize(cameraPosition - vWorld);
  float veins = mix(1.0, 0.35 + 0.65 * min(lakeNoise(vGrain.xy).b, 3.0), vGrain.z);
  vec3 albedo = vColour * veins;

  vec3 shiningThrough = (0.2 * uMoonlight + 0.5 * uSkylight) * square(max(-dot(toEye, uMoon), 0.0)) * max(-dot(normal, uMoon), 0.0);
  vec3 light = albedo * (lightOn(normal, 0.25) + shiningThrough) + rimLight(normal, toEye) * 0.16;
  gl_FragColor = throughLake(light);
  // Its own light is dimmed less by the water, or a reef would lose its reds.
  gl_FragColor.rgb += albedo * vGrain.w * exp(-0.13 * vWater.y) * (1.0 - vMist.a) * (1.0 - 0.5 * uDread);
  #include <colorspace_fragment>
}
