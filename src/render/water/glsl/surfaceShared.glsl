// Whatever changes slowly across the water is worked out at the vertices, since the surface fills most of the screen.
varying vec3 vWorld;
// Without `centroid`, multisampling reads these far outside the thin triangles at the horizon.
centroid varying vec4 vMist; // colour and amount
centroid varying vec3 vMoonFacet, vLanternFacets[2]; // the normal (x, z) that would mirror each light, and how brightly
centroid varying vec4 vByRange; // the strength of the broadest ripples, of the others, the least rise of a reflected ray, the lanterns' glow

float fresnelAt(float cosine) {
  float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
  return 0.025 + 0.975 * square(square(grazing)) * (0.5 + 0.5 * grazing);
}
