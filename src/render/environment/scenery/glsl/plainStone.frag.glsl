#include <lake/common>
#include <lake/output>
#include <scenery/sightLine>
#include <scenery/solid>
#include <scenery/solidShading>
#include <scenery/stone>

vec3 ownLight(vec3 albedo, vec3 normal) { return albedo * vGrain.w; }
