import { watchInputDevice } from './input/inputDevice';
import { learnKeyNames } from './input/keyNames';
import { trackKeysDown } from './input/keysDown';
import { watchForPads } from './input/pad';
import { watchMotionPreference } from './stores/motion';

/** Starts following the player's devices and preferences, for the rest of the visit. */
export function startDevices(): void {
  watchMotionPreference();
  watchInputDevice();
  watchForPads();
  learnKeyNames();
  trackKeysDown();
}
