export const focusOnScreen = { x: 0, y: 0 };
