varying vec3 vWorld, vOutward, vColour;
varying vec4 vSkin; // grain, glow, figure
varying float vPatches;
varying vec3 vClarity, vVeil, vShare, vLamp; // all that changes slowly
varying vec4 vShells;
