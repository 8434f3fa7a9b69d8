// A medium's code is compiled alongside this, so no name here may be one of the lake's or the tank's.
uniform vec3 uShine;
uniform float uBrightness, uBeat, uPulse;
varying vec3 vPlace, vOutward, vAftward;
varying vec3 vRest; // on the straight body, in the form's units
varying vec2 vSkin;
varying vec4 vPaint; // colour, glow
varying float vRadiance; // how brightly its lights burn here
varying float vPart; // alike at all three corners of a triangle, but round it

// 1 under `near` and 0 over `far`.
float within(float near, float far, float value) { return 1.0 - smoothstep(near, far, value); }

float scatter(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 437.585); }
