// What the water and the air do to a fish changes slowly across it, so it is found at the vertices.
varying vec4 vFishSight; // the way to the eye, and the depth under the surface
varying vec3 vFishClarity;
varying vec4 vFishMist; // its colour, and the share that it hides
