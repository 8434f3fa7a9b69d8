import { create } from 'zustand';

interface LakePicture {
  /** Gives the next frame of the 3D lake, whole, as a PNG. Null while no lake is drawn, as on the chart. */
  photograph: (() => Promise<Blob | null>) | null;
}

export const useLakePicture = create<LakePicture>(() => ({ photograph: null }));
