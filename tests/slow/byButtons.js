// A player who never steers or aims. With Assist on, she does what the Wisp says, and asks it when it names no button.
import { riddleOf } from '@/catalogue/altars';
import { RODS } from '@/catalogue/rods';
import { SPECIES_TOTAL, TIERS } from '@/catalogue/tiers';
import { levelOf, statsOf } from '@/game/rods/tackle';
import { Random } from '@/maths/random';
import { guidanceFor } from '@/pages/fishing/guide/guidance';
import { Session } from '@/play/Session';
import { askWisp, useWispAnswer } from '@/play/stores/wispAnswer';
import { publishHud, useHud } from '@/play/view/hud';
import { caughtOverall } from '@/save/collection';
import { kitOf } from '@/save/kit';
import { buyLevel, chooseTier, equipRod, recordCatch, wakeAltar } from '@/save/operations';
import { NEW_PROGRESS } from '@/save/schema';

const GLANCE_SECONDS = 0.5;
const STALL_SECONDS = 900;
const PROMPTS = { device: 'touch', assisted: true };

/** Plays from an empty save to every species. It throws, with the Wisp's last words, if the catches stop. */
export function playByButtons(seed) {
  const random = new Random(seed);
  let progress = NEW_PROGRESS;
  const session = new Session(1, seed, kitOf(progress, true));
  const tally = { catches: 0, idleClimbs: 0, lastCatchAt: 0 };
  const change = (operation) => (session.kit = kitOf((progress = operation(progress)), true));
  const press = (kind) => session.queue.push({ kind: 'command', command: { kind } }, 0);

  session.onEvent(({ kind, fish, touch, tier }) => {
    if (kind === 'touched' && touch.outcome === 'woken') change(wakeAltar(tier));
    if (kind !== 'landed') return;
    const { species, lengthCm, weightKg, cursed, points } = fish;
    change(recordCatch({ species: species.id, lengthCm, weightKg, cursed, caughtAt: '' }, points));
    tally.catches++;
    tally.lastCatchAt = session.world.time;
  });

  function listen(lead = null) {
    publishHud(session);
    return guidanceFor({
      hud: useHud.getState(),
      progress,
      prompts: PROMPTS,
      practice: {},
      lead,
      refusal: null,
    });
  }

  function ask() {
    askWisp(session);
    return listen(useWispAnswer.getState().lead);
  }

  function takeDeepestRod() {
    const reach = ({ id }) => (levelOf(progress.rods, id) > 0 ? statsOf(progress.rods, id).reachM : 0);
    change(equipRod(RODS.reduce((best, rod) => (reach(rod) > reach(best) ? rod : best)).id));
  }

  /** Says whether the line named anything to do. */
  function obey({ words, offer, water }) {
    const rod = RODS.find(({ name }) => words.includes(`afford ${name}`));
    if (rod) {
      change(buyLevel(rod.id, levelOf(progress.rods, rod.id) + 1));
      takeDeepestRod();
    } else if (water && progress.tier !== water) {
      change(chooseTier(Math.min(water, TIERS.length)));
      session.enterWater(progress.tier);
    } else if (offer === 'rod') takeDeepestRod();
    else if (offer === 'follow') press('follow');
    // An altar that cannot wake yet is offered again and again, and tempts her only now and then.
    else if (offer === 'altar' && (/will wake/.test(words) || random.chance(0.5))) press('followToAltar');
    else if (/scroll says how/.test(words))
      for (const species of riddleOf(progress.tier).carvings) session.perform({ kind: 'touch', species });
    else if (/Climb to the altar|Climb down/.test(words)) {
      tally.idleClimbs += Number(/sleeps/.test(words));
      press('context');
    } else if (/tap Ring the Bell/.test(words)) press('bell');
    else if (/Tap CAST/.test(words))
      for (const down of [true, false]) session.queue.push({ kind: 'button', down }, 0);
    else return false;
    return true;
  }

  while (caughtOverall(progress) < SPECIES_TOTAL) {
    session.advance(GLANCE_SECONDS, Infinity);
    const { line, angler, time } = session.world;
    const isBusy = (line.state !== 'stowed' && line.state !== 'lost') || angler.pursuit?.arrived === false;
    if (line.state === 'landed') press('keep');
    else if (!isBusy && !obey(listen())) obey(ask());
    if (time - tally.lastCatchAt > STALL_SECONDS)
      throw new Error(`Seed ${seed} stalled in tier ${progress.tier}, at: ${listen().words}`);
  }
  return {
    ...tally,
    species: caughtOverall(progress),
    altars: progress.altars,
    hours: session.world.time / 3600,
  };
}
