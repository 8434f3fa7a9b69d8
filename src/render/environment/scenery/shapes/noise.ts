import { Lattice } from '@/maths/Lattice';

const lattice = new Lattice({ seed: 5, side: 16, layers: 16, least: -1 });

/** Smooth lumps about one unit across, between -1 and 1. */
export const noise = (x: number, y: number, z: number): number => lattice.inSpace(x, y, z);
