// Her light, for both stages. The key follows the camera, as a portrait's would, so that she reads from every side.
uniform float uBacklight;
varying vec3 vNormal, vEye; // in the camera's frame
varying vec3 vTint, vShade, vLit; // her colour, and the key's light on either side of its edge
varying vec3 vNight, vAdded; // what the night leaves of the key, and what the lanterns and the water add
varying vec3 vRim; // the way to the moon on the screen, and the rim's strength
varying vec4 vAir; // the mist's colour and amount
varying vec4 vWater; // the light lost to each metre of depth, as a power of e, and the depth
varying vec2 vUv;

// As FINISH in sculpt/palette.ts.
const int SKIN = 0, CLOTH = 1, HAIR = 2, LACQUER = 3, METAL = 4, GEM = 5, LINING = 6;
const vec3 KEY = vec3(-0.66, 0.5, 0.56);
const vec3 RIM_COLOUR = vec3(0.42, 0.9, 0.84);
const vec3 SKIN_SHADE = vec3(0.6, 0.46, 0.53), SKIN_LIT = vec3(0.95, 0.9, 0.9);
