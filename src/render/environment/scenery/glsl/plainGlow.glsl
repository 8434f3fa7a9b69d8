vec3 ownLight(vec3 albedo, vec3 normal) { return albedo * vGrain.w; }
