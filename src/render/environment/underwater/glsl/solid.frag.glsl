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

// One size of lumps, or none where `share` is 0.
vec4 lumpsAt(vec3 at, float level, float share) {
  return share > 0.0 ? 0.8 * share * (textureLod(uLumps, at, level) - 0.5) : vec4(0.0);
}

// Three sizes, the largest at `tiles` to the metre. The finest keeps near rock from being a blur, and the others are given up as the water hides them.
vec4 allLumps(vec3 at, float tiles, float reach, float facing) {
  float level = log2(48.0 * tiles * reach * uSight.y / max(facing, 0.4));
  #ifdef UNDERWATER_FINE
    float clear = 1.6 * vClarity.g;
  #elif defined(UNDERWATER_SPARING)
    float clear = 0.6 * vClarity.g;
  #else
    float clear = vClarity.g;
  #endif
  return lumpsAt(at, level, smoothstep(0.12, 0.25, clear)) +
    lumpsAt(3.9 * at.zyx, level + 2.0, smoothstep(0.3, 0.45, clear)).zyxw +
    lumpsAt(11.0 * at, level + 3.5, 1.0 - smoothstep(0.8, 1.6, tiles * reach));
}

// The plane of the world that a face lies nearest, so that no pattern is drawn out on a bank.
mat3 planeOf(vec3 lean) {
  if (lean.y > max(lean.x, lean.z)) return mat3(1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0);
  return lean.x > lean.z ? mat3(0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0) : mat3(1.0);
}

// Caustics fade out where one plane gives way to the next, and are faint on a wall.
float causticOn(vec3 lean, vec2 place) {
  float wall = max(lean.x, lean.z);
  float strength = lean.y > wall ? smoothstep(0.0, 0.35, lean.y - wall) : 0.4 * smoothstep(0.0, 0.3, min(wall - lean.y, abs(lean.x - lean.z)));
  return mix(1.0, causticAcross(place, vWorld.y), strength);
}

// Gravel and cobbles, or rippled sand through which a few of them show. `fine` is from 0 to 1.
void strew(inout vec3 albedo, inout vec3 normal, mat3 plane, vec2 place, float fine, float reach) {
  vec4 stone = texture(uGravel, place), cobble = texture(uGravel, place.yx * 0.31);
  float sand = smoothstep(0.0, 0.14, vPatches - 0.15 * stone.z + 0.9 * (fine - 0.42));
  // The tallest of each size stand clear, and throw a little shade round themselves.
  float proud = cobble.z - mix(0.58, 0.76, sand) - 0.2 * max(fine - 0.8, 0.0), large = smoothstep(0.0, 0.05, proud);
  float grit = smoothstep(0.68, 0.8, stone.z - 0.2 * max(fine - 0.8, 0.0));
  stone = mix(stone, vec4(cobble.yx + 0.15 * (stone.xy - 0.5), 0.62 * cobble.z + 0.22 * stone.z, cobble.w), large);
  sand *= (1.0 - large) * (1.0 - 0.8 * grit);

  float crest = 19.0 * place.y + 5.0 * place.x + 1.7 * sin(6.0 * place.x + 2.0 * sin(4.3 * place.y)) + 12.0 * vPatches + 1.5 * cobble.z;
  float ripple = sin(crest + 0.6 * sin(crest)) * sand * smoothstep(-0.25, 0.1, vPatches) / (1.0 + 25.0 * reach * uSight.y * vSkin.w);
  vec2 tilt = (stone.xy - 0.5) * (2.4 - 2.1 * sand) + (cobble.yx - 0.5) * 0.45 * sand + vec2(0.1, 0.4) * ripple;
  normal = normalize(normal - plane * vec3(tilt, 0.0));
  vec3 stony = mix(vec3(0.45, 0.5, 0.5), vec3(1.5, 1.3, 1.0), stone.w) * (0.15 + 1.2 * stone.z);
  albedo *= mix(stony, vec3(0.66 + 0.2 * stone.z + 0.16 * cobble.z + 0.17 * ripple + 0.5 * vPatches), sand);
  albedo *= 1.0 - 0.4 * smoothstep(-0.08, 0.0, proud) * (1.0 - large);
}

void main() {
  vec3 normal = normalize(vOutward + 1e-6), albedo = vColour, glow = vColour * vSkin.z;
  float sheer = 0.0, reach = distance(vWorld, cameraPosition) + 1e-6;
  vec3 ray = (vWorld - cameraPosition) / reach;
  #ifdef GROUND
    // Where a bank is cut away it is far steeper than its vertices know, so there the triangle's own slope is taken.
    vec3 facet = cross(dFdx(vWorld) / reach, dFdy(vWorld) / reach);
    facet /= max(length(facet), 1e-12);
    facet = faceforward(facet, ray, facet);
    normal = normalize(mix(facet, normal, smoothstep(0.75, 0.95, dot(facet, normal))) + 1e-6);
  #endif
  vec3 lean = abs(normal) * vec3(1.0, 1.25 + 0.5 * vPatches, 1.0);
  mat3 plane = planeOf(lean);
  vec2 place = (vWorld * plane).xy;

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
    vec4 lumps = allLumps(at, vSkin.w, reach, abs(dot(normal, ray)));
    roughen(albedo, normal, lumps, patches, clamp(vSkin.x, 0.0, 1.0), reach);
  #elif defined(GROUND)
    // Its grain is how much of it is fine (sand or mud, not gravel), and how much is bare rock.
    float rock = smoothstep(0.35, 0.65, vSkin.y + 0.6 * vPatches);
    vec3 bare = albedo, face = normal;
    strew(albedo, normal, plane, place * vSkin.w, vSkin.x, reach);
    if (rock > 0.0) {
      vec4 lumps = allLumps(0.22 * vWorld, 0.22, reach, abs(dot(face, ray)));
      // A cliff's triangles are tall, and would draw their vertices' patches out into stripes.
      roughen(bare, face, lumps, textureLod(uLumps, 0.05 * vWorld + 0.5, 0.0).a - 0.5, 0.8, reach);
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
  #ifdef LEAF
    float net = mix(1.0, caustic(vWorld), 0.55);
  #elif defined(WOOD) && !defined(UNDERWATER_FINE) || defined(STONE) && defined(UNDERWATER_SPARING)
    // Nearly all wood, and most stone, is upright, where the net hardly shows.
    float net = 1.0;
  #else
    float net = causticOn(lean, place);
  #endif
  // The moon is always ahead, so all that the eye sees is in shade. A little light from over its shoulder keeps the relief.
  float fill = max(dot(normal, vec3(-0.55 * ray.x - 0.4 * ray.z, 0.73, 0.4 * ray.x - 0.55 * ray.z)), 0.0) * (1.0 - min(facing.x, 1.0));
  // Scenery takes less of the lantern than fish do.
  vec3 light = albedo * (vShare * (ambientOn(normal) + uMoonlight * net * (facing.x + 0.3 * fill * fill * vClarity.g)) + 0.6 * vLamp * facing.y);
  gl_FragColor = finished((light + glow) * vClarity + vVeil + moonShafts(ray, vShells) + lampHaze(ray, reach));
}
