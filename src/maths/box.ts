/** A rectangle, from its top left corner. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}
