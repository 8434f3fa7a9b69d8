import { cloud, hash, noise } from '../../noise';
import { offBand, type Pattern, within } from './pattern';

/** Body units that a bar strays, from side to side, at a `wobble` of 1. */
const BAR_STRAY = 3;
/** A tapered bar has its stated width at this level, and narrows below it. */
const FULL_WIDTH_LEVEL = 0.7;
/** Each bar has a width of its own, in shares of the stated one. */
const NARROWEST_BAR = 0.75;
const BAR_WIDTH_RANGE = 0.5;

/** Slanted stripes pivot about this x. */
const MID_BODY = 50;
const STRIPE_BLUR = 0.1;

export const bars: Pattern<'bars'> =
  ({ spacing, width, start = 0, taper = 0, wobble = 1, slant = 0, soft = 0.12 }) =>
  ({ x, arc, level }) => {
    const waver = cloud(x * 0.17, arc * 0.2) - 0.5;
    const bands = (x - start + slant * arc + wobble * BAR_STRAY * waver) / spacing;
    const tapered = 1 - taper * (FULL_WIDTH_LEVEL - level);
    const ownWidth = NARROWEST_BAR + BAR_WIDTH_RANGE * hash(Math.round(bands), 3);
    return within((width / spacing) * tapered * ownWidth, soft, offBand(bands));
  };

export const stripes: Pattern<'stripes'> =
  ({ spacing, wobble = 1, cover = 0.5, slant = 0 }) =>
  ({ x, arc }) => {
    const waver = noise(x * 0.25, arc * 0.1);
    const bands = (arc - slant * (x - MID_BODY)) / spacing + wobble * waver;
    return within(cover, STRIPE_BLUR, offBand(bands));
  };
