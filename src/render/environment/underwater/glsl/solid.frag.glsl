#include <underwater/light>
#include <underwater/solidVaryings>

uniform highp sampler3D uLumps; // gradient, height
uniform sampler2D uGravel; // slope x, slope z, height, which pebble
uniform vec3 uCrust[3]; // what settles on top, and two things that grow

// Knobs and crusts, from a tap of the lumps or a sum of them.
void roughen(inout vec3 albedo, inout vec3 normal, vec4 lumps, float patches, float crust, float reach) {
  vec3 tilt = 1.6 * lumps.xyz;
  normal = normalize(normal - tilt + normal * dot(tilt, normal));
  patches += 0.28 * lumps.a;
  albedo = mix(albedo, uCrust[1], crust * smoothstep(0.1, 0.14, patches));
  albedo = mix(albedo, uCrust[2], crust * (1.0 - smoothstep(-0.17, -0.13, patches)));
  albedo = mix(albedo, uCrust[0], crust * smoothstep(0.45, 0.95, normal.y));
  albedo *= 0.1 + 1.3 * smoothstep(-0.45, 0.3, 0.95 * lumps.a);
  // Far rock darkens, so that each ridge stands as a silhouette against the next.
  albedo *= 1.0 - 0.6 * smoothstep(0.3, 0.8, uExtinction.g * reach) * (1.0 - 1.6 * max(normal.y, 0.0));
}

void main() {
  vec3 normal = normalize(vOutward + 1e-6), albedo = vColour, glow = vColour * vSkin.z;
  float sheer = 0.0, reach = distance(vWorld, cameraPosition) + 1e-6;
  vec3 ray = (vWorld - cameraPosition) / reach;

  #if defined(STONE) || defined(WOOD)
    vec3 at = vWorld * vSkin.w;
    #ifdef UNDERWATER_FINE
      float patches = texture(uLumps, at * 0.13 + 0.5).a - 0.5;
    #else
      float patches = vPatches;
    #endif
    #ifdef WOOD
      at *= vec3(1.6, 0.2, 1.6);
    #endif
    vec4 lumps = 0.8 * (texture(uLumps, at) + texture(uLumps, at.zyx * 3.9).zyxw - 1.0);
    roughen(albedo, normal, lumps, patches, clamp(vSkin.x, 0.0, 1.0), reach);
  #elif defined(GROUND)
    // Its grain is how much of it is fine (sand or mud, not gravel), and how much is bare rock.
    vec4 pebble = texture(uGravel, vWorld.xz * vSkin.w);
    float fine = smoothstep(0.0, 0.14, vPatches - 0.15 * pebble.z + 0.9 * (vSkin.x - 0.42));
    float rock = smoothstep(0.35, 0.65, vSkin.y + 0.6 * vPatches);
    float ripple = sin(vSkin.w * (23.0 * vWorld.z + 9.0 * vWorld.x) + 14.0 * vPatches) * fine / (1.0 + 60.0 * reach * uSight.y);
    vec3 bare = albedo, face = normal;
    normal = normalize(normal - vec3(pebble.x - 0.5, 0.0, pebble.y - 0.5) * 2.4 * (1.0 - 0.88 * fine) + vec3(0.1, 0.0, 0.25) * ripple);
    albedo *= mix(mix(vec3(0.45, 0.5, 0.5), vec3(1.5, 1.3, 1.0), pebble.w) * (0.15 + 1.2 * pebble.z), vec3(0.8 + 0.12 * pebble.z + 0.1 * ripple), fine);
    if (rock > 0.0) {
      float level = log2(40.0 * reach * uSight.y);
      vec4 lumps = 0.8 * (textureLod(uLumps, 0.22 * vWorld, level - 1.0) + textureLod(uLumps, 0.85 * vWorld.zyx, level + 1.0).zyxw - 1.0);
      roughen(bare, face, lumps, vPatches, 0.8, reach);
      albedo = mix(albedo, bare, rock);
      normal = normalize(mix(normal, face, rock));
    }
  #elif defined(LEAF)
    normal = faceforward(normal, ray, normal);
    // There is a vein to each unit of grain.x, as dark as grain.y.
    float vein = 1.0 - smoothstep(0.0, 0.1 + fwidth(vSkin.x), abs(fract(vSkin.x) - 0.5));
    albedo *= (1.0 - 0.5 * vein * clamp(vSkin.y, 0.0, 1.0)) * (1.0 + 1.2 * vPatches);
    sheer = vSkin.w;
  #elif defined(PAINTED)
    normal = faceforward(normal, ray, normal);
    // No moonlight reaches a hull's bottom. This is what the water throws back, so that her strakes show.
    glow += albedo.r * uLevel * 1.8 * (0.3 + abs(normal.x) + abs(normal.z));
  #endif

  vec2 facing = facingLights(vWorld, normal, sheer);
  // Caustics would be drawn out into streaks on a steep face, so they fade there. Scenery takes less of the lantern than fish do.
  vec3 light = albedo * (vShare * (ambientOn(normal) + uMoonlight * mix(1.0, caustic(vWorld), smoothstep(0.1, 0.9, abs(vOutward.y) + 0.15)) * facing.x) + 0.6 * vLamp * facing.y);
  gl_FragColor = vec4(developed((light + glow) * vClarity + vVeil + moonShafts(ray, reach) + lampHaze(ray, reach)), 1.0);
  #include <colorspace_fragment>
}
