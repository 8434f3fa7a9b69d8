import { Matrix4 } from 'three';
import { distance } from '@/game/space/body';
import { rockZ } from '@/render/actors/leviathan/bout/rocks';
import { CHANNEL, isRide } from '@/render/actors/leviathan/bout/Track';
import { BED, FOOT, WALL, wallAt } from '@/render/actors/leviathan/chasm/shape';
import { SKIFF } from '@/waters/measures';
import { fleshOn } from './flesh.js';

/** From under the keel to over her head. */
const SKIFF_SPACE = { bottom: -0.4, top: 2 };
/** Metres: the tow's rocks at their widest and tallest, and how far behind the line the ledges reach. */
const ROCK = { halfLength: 1.2, height: 2.4 };
const LEDGES_END = -3.8;
/** Metres: how far under water it can be made out from the air, and the most that a wing reaches from its backbone. */
const SEEN_DOWN_TO = 4;
const WING = 8;

const backboneOf = ({ snout, joints }) => [snout, ...joints];

function touchesSkiff({ hull, spine, open }) {
  if (backboneOf(spine).every((joint) => joint.distanceTo(hull.position) > 10)) return false;
  const aboard = new Matrix4().copy(hull.matrixWorld).invert();
  return fleshOn(spine, open).some((point) => {
    const { x, y, z } = point.applyMatrix4(aboard);
    const isLevel = y > SKIFF_SPACE.bottom && y < SKIFF_SPACE.top;
    return isLevel && Math.abs(x) < SKIFF.beam / 2 && z < SKIFF.stern && z > -SKIFF.bow;
  });
}

/** Fins and all. */
function touchesLand({ world: { water }, spine, open, land }) {
  if (!land.visible) return false;
  const near = water.obstacles.filter(
    (each) =>
      each.height + land.position.y > -SEEN_DOWN_TO &&
      backboneOf(spine).some((joint) => distance(each, joint) < each.radius + WING),
  );
  const isInside = (point, each) =>
    point.y > -SEEN_DOWN_TO &&
    point.y < each.height + land.position.y &&
    distance(each, point) < each.radius + 0.5;
  return near.length > 0 && fleshOn(spine, open).some((point) => near.some((each) => isInside(point, each)));
}

function touchesTowRock({ midnight, body, track }) {
  const isInside = ({ x, y, z }, rock) =>
    Math.abs(y) < ROCK.height &&
    Math.abs(z - rockZ(track, rock)) < ROCK.halfLength + 1 &&
    x > CHANNEL * rock.from - 1 &&
    x < CHANNEL * rock.to + 1;
  if (midnight.bout?.act !== 'tow') return false;
  return backboneOf(body.onTrack).some((point) => track.rocks.some((rock) => isInside(point, rock)));
}

function touchesChasm({ midnight: { bout }, body, open }) {
  if (!bout || !isRide(bout.act) || Math.round(bout.time * 5) % 5 > 0) return false;
  return fleshOn(body.onTrack, open).some(({ x, y, z }) => {
    if (y > -BED || y < -FOOT || z < WALL.far) return false;
    const isInWall = Math.abs(x) > Math.abs(wallAt(Math.sign(x), y, z));
    return isInWall || (z > LEDGES_END && bout.hazards.length > 0 && bout.time > 3);
  });
}

const CHECKS = Object.entries({ touchesSkiff, touchesLand, touchesTowRock, touchesChasm });

/** What it passes through in one of `watch`'s frames. */
export const touchesIn = (frame) =>
  CHECKS.filter(([, check]) => check(frame)).map(([name]) => `${name}: ${frame.when}`);
