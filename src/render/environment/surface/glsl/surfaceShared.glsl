// Whatever changes slowly across the water is worked out at the vertices, since the surface fills most of the screen.
varying vec3 vWorld;
varying vec2 vDrifted; // where this water was before the current carried it
// Without `centroid`, multisampling reads these far outside the thin triangles at the horizon.
centroid varying vec4 vEye; // the way to the eye, and how far
centroid varying vec4 vWaves; // their slope, their height as a share of the tallest, the least rise of a reflected ray
centroid varying vec4 vMist; // colour and amount
centroid varying vec3 vMoonFacet, vLanternFacets[2]; // the normal (x, z) that would mirror each light, and how brightly
centroid varying vec4 vRipples; // the strength of the broadest and of the others, how edge-on they are seen, the lanterns' glow
centroid varying vec4 vGlows; // how much can be seen from here of the sheen, of lit crests and of the sky's band; the sky's blur
#ifndef FINE
varying float vWeather, vBearing;
#endif

float fresnelAt(float cosine) {
  float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
  return 0.025 + 0.975 * square(square(grazing)) * (0.5 + 0.5 * grazing);
}
