varying vec3 vWorld, vNormal, vColour;
varying float vPresence;

void main() {
  clipToPass(vWorld);
  if (vPresence <= hash(gl_FragCoord.xy)) discard;
  vec3 normal = normalize(vNormal), toEye = normalize(cameraPosition - vWorld);

  // Some of the night's blue is taken out, so that a coat stays red.
  vec3 night = moonAndSkyLight(normal) * (0.42 + 0.3 * normal.y);
  vec3 light = vColour * mix(night, vec3(night.g), 0.5);
  // The moon shines through the hair along a back, which is what draws a deer against a dark shore.
  float grazing = 1.0 - abs(dot(normal, toEye));
  float moonward = smoothstep(0.0, 0.8, dot(normal, normalize(uMoon + vec3(0.0, 0.9, 0.0))));
  light += (0.2 * uMoonlight + 0.6 * uSkylight) * square(grazing) * moonward;

  gl_FragColor = vec4(toOutput(throughAir(throughWater(light, vWorld), vWorld)), 1.0);
  #include <colorspace_fragment>
}
