import type { BufferAttribute, InterleavedBufferAttribute } from 'three';
import type { Pose } from '@/waters/types';

/** The vertices of all the rock under a water. */
export type Rock = BufferAttribute | InterleavedBufferAttribute;

/** In metres to the right of the eye and before it, and at a height in the world. */
interface Seen {
  across: number;
  range: number;
  y: number;
}

/** The picture is cut into upright strips, this wide for each metre of range. */
const STRIP = 0.04;
/** Metres. Rock that stands this far over a swimmer hides it, and hides whatever is this far behind its own face. */
const SCREEN = { over: 4, behind: 3 };
const FARTHEST = 36;

const stripOf = ({ across, range }: Seen): number => Math.round(across / range / STRIP);

/** The rock that something at this `height` could be seen to touch: all before the eye, but for what a tower hides. */
export function rockInView(eye: Pose, height: number, rock: Rock): Seen[] {
  const [sin, cos] = [Math.sin(eye.heading), Math.cos(eye.heading)];
  const ahead: Seen[] = [];
  const screens = new Map<number, number>();
  const screenIn = (strip: number): number => screens.get(strip) ?? Infinity;
  for (let vertex = 0; vertex < rock.count; vertex++) {
    const [x, z] = [rock.getX(vertex) - eye.x, rock.getZ(vertex) - eye.z];
    const seen = { across: x * cos + z * sin, range: x * sin - z * cos, y: rock.getY(vertex) };
    if (seen.range <= 0 || seen.range > FARTHEST) continue;
    ahead.push(seen);
    if (seen.y > height + SCREEN.over)
      screens.set(stripOf(seen), Math.min(screenIn(stripOf(seen)), seen.range));
  }
  // A tower may only reach part of the way across a strip, so those on both sides must be screened too.
  return ahead.filter((seen) =>
    [-1, 0, 1].some((aside) => seen.range < screenIn(stripOf(seen) + aside) + SCREEN.behind),
  );
}
