// A point of her under the lantern.
struct Lamplit {
  vec3 normal, toEye, toLamp, lamp;
  float facing, blur; // `blur` is how far the normal turns within a pixel
};

Lamplit underLamp() {
  vec3 normal = normalize(vNormal), toLamp = towardLamp(vWorld);
  return Lamplit(normal, normalize(cameraPosition - vWorld), toLamp, vLamp, dot(normal, toLamp), length(fwidth(normal)));
}

// Two tones, with a band of deeper flame where they meet.
vec3 lampTones(Lamplit at, float lit) {
  vec3 bounce = at.lamp * vec3(0.05, 0.035, 0.03) * (0.7 + 0.6 * at.facing - 0.3 * at.normal.y);
  vec3 flame = mix(vec3(1.0, 0.55, 0.36), vec3(1.0), lit) * (0.36 + 0.8 * smoothstep(0.1, 1.0, at.facing));
  return nightFill(at.normal) + max(bounce, 0.0) + at.lamp * flame * lit;
}

// Skin keeps its blood in the shade, or the night would turn it grey.
vec3 lampOnSkin(Lamplit at, float lit) {
  vec3 shade = nightFill(at.normal) * vec3(1.0, 0.85, 0.85) + at.lamp * vec3(0.26, 0.2, 0.27);
  vec3 turning = mix(vec3(0.74, 0.64, 0.6), vec3(1.0), smoothstep(0.1, 0.9, at.facing));
  vec3 full = at.lamp * vec3(0.95, 1.06, 1.3) * turning + 0.4 * nightFill(at.normal);
  return mix(shade, full, lit) + at.lamp * vec3(0.5, 0.06, 0.0) * lit * (1.0 - lit);
}

// The moon on the edges that face it. It comes from the normal, so it is as smooth as she is.
vec3 moonRim(Lamplit at) {
  float edge = 1.0 - max(dot(at.normal, at.toEye), 0.0), facing = dot(at.normal, uRimFrom) + 0.2 * uBacklight * edge;
  // A band that would be thinner than a pixel is spread and dimmed, or it would break into specks.
  float blur = min(at.blur, 0.6), from = 0.3 - 0.12 * uBacklight - 0.6 * blur;
  float band = smoothstep(from, 0.6, edge) / (1.0 + 3.0 * blur);
  float rim = smoothstep(-0.1 - blur, 0.3 + blur, facing) * (0.2 + band) * vReached.y;
  return moonColour() * mix(vec3(0.95), vec3(1.0, 1.8, 1.6), uBacklight) * rim;
}

vec4 throughLake(vec3 light) {
  if (vWater.w * uMirrorPass > 0.04) discard;
  // The lantern does not follow her under.
  light *= 1.0 - 0.55 * smoothstep(0.0, 0.1, vWater.w);
  light = mix(uDeepWater, light, exp(-vWater.xyz * max(vWater.w, 0.0)));
  return vec4(toOutput(mix(light, vAir.rgb, vAir.a)), 1.0);
}
