/** CSS pixels from the screen's top left. */
export interface ScreenBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What the HUD must keep clear of. Each is null while it is out of view, and a box may reach past the screen's edge. */
export interface PlayOnScreen {
  /** The hooked fish's whole body. */
  fish: ScreenBox | null;
  /** The angler, from her feet to her head. */
  angler: ScreenBox | null;
  /** Cover's near edge, at the fish's depth. */
  coverX: number | null;
}

export const NO_PLAY: Readonly<PlayOnScreen> = { fish: null, angler: null, coverX: null };

/** The scene or the chart writes it in each frame. `x` and `y` are the lure, or the hooked fish's mouth. */
export const focusOnScreen: PlayOnScreen & { x: number; y: number } = { x: 0, y: 0, ...NO_PLAY };

/** The side of the hooked fish on which the shadow is drawn, from -1 for the screen's left to 1. */
export const shadowOnScreen = { side: 0 };

export const boxInView = (box: ScreenBox, width: number, height: number): ScreenBox | null =>
  box.right > 0 && box.left < width && box.bottom > 0 && box.top < height ? box : null;

export const xInView = (x: number, width: number): number | null => (x >= 0 && x <= width ? x : null);
