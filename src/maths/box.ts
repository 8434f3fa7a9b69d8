export interface Size {
  width: number;
  height: number;
}

/** A rectangle, from its top left corner. */
export interface Box extends Size {
  left: number;
  top: number;
}
