// What her two stages share. Points and directions are in the world.
uniform float uBacklight;
varying vec3 vWorld, vNormal, vTint;
varying vec3 vLamp, vAdded; // her lantern's light, and what the dock's lanterns and the water add
varying vec2 vReached; // the shares of the lantern and of the moon that her own body lets by
varying vec4 vAir; // the mist's colour and amount
varying vec4 vWater; // the light lost to each metre of depth, as a power of e, and the depth
varying vec2 vUv;

// As FINISH in sculpt/palette.ts.
const int SKIN = 0, CLOTH = 1, HAIR = 2, LACQUER = 3, METAL = 4, GEM = 5, LINING = 6;
