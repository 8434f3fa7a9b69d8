import { Vector3 } from 'three';
import { LURE } from './shots';

/** This much tension arcs the rod between the masthead and the headline. */
export const HERO = { heading: Math.PI, tension: 0.22, lineEnd: new Vector3(...LURE.hero).setY(0) };
