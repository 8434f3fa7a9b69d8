/**
 * Catches in the angler's hands, as a contact sheet drawn by the game's own stage.
 * ?tier=1,2 or ?species=turbot:1:cursed, where after a species may come a share of its range of lengths,
 * cursed, first, trophy, wading or aboard. &share= is for all of them, and &water= puts them in one water.
 * &time=0.3,0.6,4 lays out a strip. &leaves=2 keeps the fish then, or with &release lets it go.
 * &still &quality= &size=375x740 &columns=
 */
import { ROD_BY_ID, STARTING_ROD } from '@/catalogue/rods';
import { isUnique, SPECIES, weightKgAt } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import { keep, release } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { copyPose, pointFrom, settle } from '@/game/space/body';
import { lerp } from '@/maths/scalar';
import { Session } from '@/play/Session';
import { holdOf } from '@/play/view/hold';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Lake } from '@/render/environment/lake/Lake';
import { FishingStage } from '@/render/stages/fishing/FishingStage';
import { qualityOr, query, Sheet } from './Sheet';

const STEP = 1 / 15;

const listed = (name: string): string[] | undefined => query.get(name)?.split(',');
const numbers = (name: string): number[] | undefined => listed(name)?.map(Number);

/** An id, then any of a share of its range of lengths, `cursed`, `first`, `trophy`, `wading` and `aboard`, with colons between. */
const asked =
  listed('species') ??
  SPECIES.filter((each) => !isUnique(each) && (numbers('tier') ?? [1]).includes(each.tier)).map(
    ({ id }) => id,
  );
const times = numbers('time') ?? [4];
const leaves = numbers('leaves')?.[0] ?? Infinity;

const quality = qualityOr('low');
const size = query.get('size')?.split('x').map(Number) ?? [480, 270];
const sheet = new Sheet(asked.length * times.length, numbers('columns')?.[0] ?? 4, quality, size);
const { scene, camera, renderer } = sheet;
sheet.compose();

const kit = {
  rod: ROD_BY_ID[STARTING_ROD].levels[0],
  caughtSpecies: new Set<string>(),
  catches: 0,
  altars: new Set<number>(),
};
const session = new Session(1, 1, kit);
session.showThrough('movingCamera');
const lake = new Lake(renderer, quality);
const stage = new FishingStage(session.view, lake, new Heroine(quality), quality);
const options = { rod: STARTING_ROD, height: 720, pixelRatio: 1, still: query.has('still'), dread: 1 };
scene.add(stage.root);
scene.background = lake.depths;

function catchOf(species: Species, id: number, notes: string[]): Catch {
  const share = notes.map(Number).find(Number.isFinite) ?? numbers('share')?.[0] ?? 0.6;
  const lengthCm = lerp(species.minLengthCm, species.maxLengthCm, share);
  const [cursed, first, trophy] = ['cursed', 'first', 'trophy'].map((note) => notes.includes(note));
  const weightKg = weightKgAt(species, lengthCm);
  return {
    id,
    species,
    lengthCm,
    weightKg,
    size: share,
    cursed,
    first,
    trophy,
    clean: true,
    assisted: false,
    snatched: false,
    points: 0,
  };
}

function land(fish: Catch, isWading: boolean): void {
  const { world } = session;
  const { angler, skiff, lure, water } = world;
  copyPose(water.mooring, skiff);
  if (!isWading) pointFrom(water.lies[0], Math.PI, 4, skiff);
  copyPose(isWading ? (water.wadingStart ?? skiff) : skiff, angler);
  angler.stance = isWading ? 'wading' : 'aboard';
  pointFrom(angler, angler.heading + 1, 3, lure);
  lure.depth = 0.1;
  for (const body of [angler, skiff, lure]) settle(body);
  world.line = {
    state: 'landed',
    time: 0,
    fish,
  };
}

function pass(seconds: number): void {
  const { world } = session;
  world.time += seconds;
  world.line.time += seconds;
  if (world.line.state === 'landed' && world.line.time > leaves) {
    (query.has('release') ? release : keep)(world);
    for (const event of world.events.splice(0)) stage.react(event);
  }
  stage.update(camera, seconds, options);
}

let prepared = 0;
for (const [index, entry] of asked.entries()) {
  const [id, ...notes] = entry.split(':');
  const species = SPECIES.find((each) => each.id === id);
  if (!species) throw new Error(`There is no species "${id}"`);
  const tier = numbers('water')?.[0] ?? species.tier;
  if (tier !== prepared) {
    session.enterWater((prepared = tier));
    await stage.prepare({
      signal: new AbortController().signal,
      report: () => undefined,
      glimpse: () => undefined,
    });
  }
  const fish = catchOf(species, 1e6 + index, notes);
  land(fish, notes.includes('wading') || (tier === 1 && !notes.includes('aboard')));
  pass(0);
  await stage.actors?.heldFish.settled();
  let now = 0;
  for (const time of times) {
    // The mirror is drawn in every step, and only the last is seen.
    const render = renderer.render.bind(renderer);
    renderer.render = (): void => undefined;
    for (; now < time - STEP; now += STEP) pass(STEP);
    renderer.render = render;
    pass(time - now);
    now = time;
    sheet.composer?.blur?.focusOn(stage.focus, camera);
    sheet.draw(() => `${id}  ${fish.lengthCm.toFixed()} cm  ${holdOf(fish)}`);
  }
}
sheet.show();
