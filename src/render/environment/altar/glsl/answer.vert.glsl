#include <lake/common>
#include <altar/waking>
#include <surface/afloat>

// A disc afloat round the stack, no wider than the light has spread.
uniform vec3 uStack; // x, z, and the disc's radius

void main() { floatAt(uStack.xy + position.xy * uStack.z); }
