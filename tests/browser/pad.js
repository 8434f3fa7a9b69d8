export const BUTTONS = { A: 0, B: 1, X: 2, RT: 7, Start: 9, Down: 13, Right: 15 };

/** A browser cannot be sent gamepad input, so this stands in for the hardware behind `navigator.getGamepads`. */
export function plugIn() {
  const pad = {
    timestamp: 1,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    rumbles: 0,
  };
  pad.vibrationActuator = { playEffect: async () => pad.rumbles++ };
  window.pad = pad;
  navigator.getGamepads = () => [null, window.pad];
  dispatchEvent(new Event('gamepadconnected'));
}
