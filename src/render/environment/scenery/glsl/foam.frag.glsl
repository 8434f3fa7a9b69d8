#include <lake/common>

varying vec3 vFoam;
varying vec4 vMark;
varying vec2 vFlow;

void main() {
  // Every current runs toward +z. Two layers at different speeds make the foam churn as it goes.
  float run = uTime * (vFlow.x > 0.0 ? 1.0 : 0.06);
  vec3 near = lakeNoise(vec2(vMark.x * 0.42, (vMark.y - run) * (vFlow.x > 0.0 ? 0.24 : 0.42)));
  vec3 far = lakeNoise(vec2(vMark.x * 0.17 + uTime * 0.013, (vMark.y - 0.55 * run) * 0.15));
  float lace = 0.13 * (near.b + far.b) + 0.13 * (near.g + far.g) + 0.07 * far.r;
  float foam = smoothstep(0.75, 1.5, vMark.z + lace) * smoothstep(0.0, 0.25, vMark.z) + 0.12 * square(vMark.z);
  float shade = 0.55 * smoothstep(0.0, 0.9, vMark.w * (1.0 + 0.25 * near.g));

  gl_FragColor = vec4(vFoam, 1.0);
  #include <colorspace_fragment>
  gl_FragColor = vec4(gl_FragColor.rgb * (vFlow.y > 0.0 ? shade : 0.85 * foam), max(shade, 0.7 * min(foam, 1.0)));
}
