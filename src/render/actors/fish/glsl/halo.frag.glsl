#include <fish/shared>
#include <medium>

void main() {
  float fading = max(1.0 - length(vFishUv.xy), 0.0);
  vec3 glow = vFishTint * 0.6 * pow(fading, 5.0);
  vec3 toEye = normalize(cameraPosition - vFishWorld);
  // Only what the glow adds, without the medium's own haze.
  vec3 added = mediumShade(vec3(0.0), glow, vFishWorld, toEye) - mediumShade(vec3(0.0), vec3(0.0), vFishWorld, toEye);
  gl_FragColor = vec4(max(added, 0.0), fading * fading * fading * vFishFinish.z);
  #include <colorspace_fragment>
}
