#include <underwater/light>

uniform highp sampler3D uLumps; // gradient, height
uniform vec3 uCrust[3];
uniform float uLoom;
varying vec3 vWorld, vOutward, vColour, vPlace, vToFish;
varying vec2 vFinish;

const float MURK_METRES = 22.0;

void main() {
  vec3 at = vPlace * vFinish.y;
  vec4 broad = texture(uLumps, 0.6 * at) - 0.5, fine = texture(uLumps, 2.3 * at.zyx).zyxw - 0.5;
  float rough = smoothstep(0.0, 0.5, vFinish.y), net = caustic(vWorld);
  vec3 sight = vWorld - cameraPosition;
  float reach = length(sight) + 1e-6;
  vec3 ray = sight / reach, normal = normalize(vOutward + 1e-6);
  normal = normalize(faceforward(normal, ray, normal) - 1.1 * rough * (broad.xyz + fine.xyz) + 1e-6);
  vec3 albedo = mix(vColour, uCrust[1], 0.55 * rough * smoothstep(0.05, 0.3, broad.a + 0.2 * fine.a));
  albedo *= mix(1.0, 0.35 + 1.1 * smoothstep(-0.4, 0.3, broad.a + fine.a), rough);

  vec2 facing = facingLights(vWorld, normal, 0.3 * (1.0 - rough));
  vec3 light = moonlightShare(vWorld.y) * (ambientOn(normal) + uMoonlight * mix(1.0, net, 0.5) * facing.x) + 0.6 * lampLight(vWorld) * facing.y;
  // The gap must be judged in any dark, so its near edge is lit from the fish's side, and the rest falls away.
  vec3 hue = uLevel / max(max(uLevel.r, uLevel.g), max(uLevel.b, 1e-5));
  float key = max(dot(normal, normalize(vToFish - 0.35 * ray + vec3(0.0, 0.45, 0.0))), 0.0);
  light += mix(vec3(1.0), hue, 0.45) * (0.05 + 1.2 * key * key * key) * (0.25 + 0.75 * exp(-0.7 * max(vPlace.x, 0.0))) / max(clarity(reach).g, 0.15);

  float murk = MURK_METRES * (1.0 - uLoom) * (1.0 - uLoom);
  gl_FragColor = vec4(developed(throughWater(albedo * light + vColour * vFinish.x, ray, reach + murk)), smoothstep(0.0, 0.6, uLoom));
  #include <colorspace_fragment>
}
