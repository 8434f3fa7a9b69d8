import { create } from 'zustand';
import type { Size } from '@/maths/box';
import type { Settings } from '@/save/settings';

/** How the latest picture was drawn. Its size is in the canvas's own pixels. */
export interface Drawing extends Size {
  level: Exclude<Settings['quality'], 'auto'>;
  /** Null until it has moved for long enough to be timed. */
  fps: number | null;
}

/** For Settings to report. It outlasts the scene, which rests behind that dialog. */
export const useDrawing = create<Drawing | null>(() => null);

/** Call it after each frame. `fps` is given only when there is a new reading. */
export function noteDrawing(level: Drawing['level'], { width, height }: Size, fps: number | null): void {
  const last = useDrawing.getState();
  const isSameLevel = last?.level === level;
  if (isSameLevel && fps === null && width === last.width && height === last.height) return;
  useDrawing.setState({ level, width, height, fps: fps ?? (isSameLevel ? last.fps : null) }, true);
}
