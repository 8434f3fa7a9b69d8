import { Euler } from 'three';
import { clamp } from '@/maths/scalar';
import type { Resident } from '@/play/stores/gallery';
import type { FishBody, FishLook } from '@/render/actors/fish/types';
import { seabedY, SURFACE_Y } from './space';
import type { Swimmer } from './swim/Swimmer';

const VARIANTS = 9973;
/** Radians of roll for each radian a second of turn. */
const BANK = 0.22;
/** The speed at which a fish one unit long is cruising. */
const CRUISE = 0.6;

/** Radians by which a flat fish tips its back to the glass. Level, it would be a sliver. */
const LEAN = { onSand: 0.36, inWater: 0.82 };

const angles = new Euler(0, 0, 0, 'YXZ');

/** The same kept fish looks the same on every visit. */
export function individualOf({ key, species, fish }: Resident): FishLook {
  const hash = [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % VARIANTS, 7);
  return { species: species.id, cursed: fish.cursed, variant: hash / VARIANTS };
}

/** Less near the sand or the surface, which a wing tip would pierce. */
function leanOf({ x, y, z, radius, habit }: Swimmer): number {
  const room = Math.min(y - seabedY(x, z), SURFACE_Y - y);
  return Math.min(LEAN[habit === 'bottom' ? 'onSand' : 'inWater'], Math.asin(clamp(room / radius)));
}

export function poseFromSwimmer(
  { swimmer, isFlat }: { swimmer: Swimmer; isFlat: boolean },
  body: FishBody,
): void {
  const { x, y, z, pitch, heading, turning, speed, length } = swimmer;
  const lean = isFlat ? leanOf(swimmer) * Math.sin(heading) : 0;
  body.position.set(x, y, z);
  body.quaternion.setFromEuler(angles.set(pitch, -heading, -turning * BANK - lean));
  body.length = length;
  body.effort = clamp(speed / (CRUISE * Math.sqrt(length)) + Math.abs(turning) * 0.5, 0, 2.2);
  body.gape = clamp(swimmer.gape);
  body.bend = clamp(turning * Math.sqrt(length) * 0.45, -1, 1);
}
