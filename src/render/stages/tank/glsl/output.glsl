// A soft shoulder under 1 and no toe. The result is linear.
vec4 toned(vec3 light) {
  vec3 over = max(light - 0.5, 0.0);
  return vec4(min(light, 0.5) + over / (1.0 + 2.0 * over), 1.0);
}

// Breaks up the bands in a slow gradient. After Jimenez 2014, interleaved gradient noise.
float grain() {
  return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))) - 0.5;
}
