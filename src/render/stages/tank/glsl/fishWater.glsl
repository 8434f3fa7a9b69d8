// What the water does to a fish changes slowly across it, so it is found at the vertices.
varying vec3 vClarity, vOpenWater, vSightLine, vLiving;
varying float vPool;
