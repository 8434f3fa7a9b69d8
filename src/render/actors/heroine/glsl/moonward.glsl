// The way on the screen that her rim and halo face.
vec2 moonward() { return normalize((mat3(viewMatrix) * uMoon).xy + vec2(0.25, 0.2)); }
