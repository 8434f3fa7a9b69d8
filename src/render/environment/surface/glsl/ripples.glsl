// Wind ripples: one tiling texture, laid on at several scales.
struct Ripples {
  vec2 slope, fineSlope;
  float variance, height, weather;
};

// Metres to the tile, heading, speed, strength.
const vec4 BROAD = vec4(47.0, -0.5, 0.5, 0.034), MIDDLING = vec4(9.7, 0.45, 0.3, 0.066);
const vec4 SMALL = vec4(2.9, -0.6, 0.17, 0.06), TINY = vec4(1.13, 1.1, 0.09, 0.034);
const vec4 SMOOTH_WATER = vec4(0.0, 0.0, 0.0, 1.0);

mat2 turnOf(vec4 layer) { return mat2(cos(layer.y), sin(layer.y), -sin(layer.y), cos(layer.y)); }

vec2 placeIn(vec4 layer, vec2 drifted) { return (turnOf(layer) * drifted - vec2(0.0, layer.z * uTime)) / layer.x; }

// Slope that is too fine to draw comes back as variance, which widens the highlights.
void addRipples(inout Ripples ripples, vec4 layer, vec4 field, float gust) {
  float strength = layer.w * gust;
  ripples.slope += field.xy * turnOf(layer) * strength;
  ripples.variance += max(field.a - dot(field.xy, field.xy), 0.0) * strength * strength;
  ripples.height += field.z * strength * min(layer.x, 4.0);
}

float gustIn(float weather) { return clamp(0.875 + 0.22 * weather, 0.65, 1.1); }
