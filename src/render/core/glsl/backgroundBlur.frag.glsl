uniform sampler2D uPicture, uGathered;
uniform highp sampler2D uDepth;
uniform float uSharpDepth, uBlur;
uniform vec2 uRadius;
varying vec2 vUv;

// From 0 where it is sharp to 1 at the horizon. A depth buffer is linear in one over the distance, as a lens's blur is.
float blurAt(vec2 at) {
  return clamp((textureLod(uDepth, at, 0.0).r - uSharpDepth) / (1.0 - uSharpDepth), 0.0, 1.0);
}

#ifdef GATHERS
  const int TAPS = 28;
  const float GOLDEN_ANGLE = 2.39996;
  // A glint far brighter than white would be copied to each tap, as a ring of specks.
  const float BRIGHTEST = 1.5;

  // A disc of taps. Those on anything sharp are left out, or she would bleed into the sky.
  void main() {
    float blur = blurAt(vUv);
    vec4 sum = 1e-2 * vec4(textureLod(uPicture, vUv, 0.0).rgb, 1.0);
    for (int tap = 0; tap < TAPS; tap++) {
      float angle = GOLDEN_ANGLE * float(tap), reach = sqrt((float(tap) + 0.5) / float(TAPS));
      vec2 at = vUv + uRadius * blur * reach * vec2(cos(angle), sin(angle));
      sum += vec4(min(textureLod(uPicture, at, 0.0).rgb, BRIGHTEST), 1.0) * smoothstep(0.0, 0.5 * blur + 1e-3, blurAt(at));
    }
    gl_FragColor = vec4(sum.rgb / sum.a, 1.0);
  }
#else
  // A blur of less than this share of the height is finer than the gathered picture.
  const float FINEST = 0.0024;

  void main() {
    vec4 sharp = texture2D(uPicture, vUv);
    gl_FragColor = vec4(mix(sharp.rgb, texture2D(uGathered, vUv).rgb, smoothstep(0.0, FINEST, uBlur * blurAt(vUv))), sharp.a);
  }
#endif
