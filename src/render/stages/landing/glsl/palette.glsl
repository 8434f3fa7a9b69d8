// The page's ground and aqua, in linear light.
const vec3 GROUND = vec3(0.003, 0.006, 0.008);
const vec3 AQUA = vec3(0.212, 0.768, 0.658);
