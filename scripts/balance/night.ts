// What staying out pays, and who beats the shadow.
import { TIERS } from '@/catalogue/tiers';
import { FIRST_SHADOW_TIER } from '@/game/night/shadow';
import { angler, PEOPLE, reader } from './bots';
import { sumOf, type Trial, trial } from './trial';

const FIGHTS = { pay: 150, shadow: 80 };
/** From a landing to the next bite, as the campaign finds it. */
const SECONDS_BETWEEN_FIGHTS = 6;

export interface NightRow {
  tier: number;
  /** The angler's points a minute, on a fresh outing and at no sanity. The time spent on lost fish counts. */
  pay: { fresh: number; dread: number };
  /** The shares landed, of the fish that the shadow rose after. */
  beats: { angler: number; reader: number; erring: number };
}

const payOf = ({ points, fights }: Trial): number =>
  (60 * points) / sumOf(fights.map(({ seconds }) => seconds + SECONDS_BETWEEN_FIGHTS));

/** She has every species already, or the shadow would never come. */
export function measureNightIn(tier: number, counts = FIGHTS): NightRow {
  const fresh = { tier, knowsAll: true };
  const dread = { ...fresh, outing: { sanity: 0 } };
  const [able, plain, erring] = [angler(), reader(), PEOPLE.erring].map((bot) => {
    const { fights } = trial({ ...dread, hungry: true, ...bot }, counts.shadow);
    const pursued = fights.filter(({ wasPursued }) => wasPursued);
    return pursued.filter(({ landed }) => landed).length / pursued.length;
  });
  const [rested, late] = [fresh, dread].map((setup) => payOf(trial({ ...setup, ...angler() }, counts.pay)));
  return { tier, pay: { fresh: rested, dread: late }, beats: { angler: able, reader: plain, erring } };
}

export const measureNight = (): NightRow[] =>
  TIERS.filter(({ number }) => number >= FIRST_SHADOW_TIER).map(({ number }) => measureNightIn(number));
