// What is seen through the surface where there is no bed.
void main() {
  gl_FragColor = vec4(uDeepWater, 1.0);
  #include <colorspace_fragment>
}
