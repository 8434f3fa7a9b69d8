import type { SpeciesIdIn } from '../species';

export const OPEN_BLUE_NOTES: Record<SpeciesIdIn<'openBlue'>, string> = {
  'atlantic-bluefin-tuna':
    'It keeps its swimming muscles far warmer than the sea, which lets it hunt in near-freezing water. ' +
    'Tagged fish have crossed the Atlantic in about two months.',
  'yellowfin-tuna':
    'With age its yellow second dorsal and anal fins grow into long sickles. ' +
    'In the eastern Pacific, large ones travel beneath herds of dolphins.',
  'mahi-mahi':
    'It gathers under floating weed and blazes green and gold when excited. ' +
    'It can pass a metre in its first year and seldom lives beyond four.',
  wahoo:
    'This slender relative of the mackerel has blue bars and finely serrated teeth. ' +
    'Its first run is among the fastest of any fish.',
  sailfish:
    'It folds its sail away to travel and raises it to hunt. ' +
    'Groups take turns to slash at a school of sardines with their bills.',
  'blue-marlin':
    'Females can weigh four times as much as males, so nearly every giant is female. ' +
    'It hunts by day near the surface and stuns fish with its round bill.',
  swordfish:
    'Its bill is flat like a blade, and adults have neither teeth nor scales. ' +
    'A heater beside its eyes keeps its sight quick as it hunts squid in cold, deep water.',
  'ocean-sunfish':
    'It has a stiff rudder in place of a tail, and rows itself along with two tall fins. ' +
    'After diving deep for jelly-bodied prey it lies on its side at the surface to warm up.',
  'shortfin-mako':
    'Warm muscles and a keeled, crescent tail make it the fastest shark known. ' +
    'A hooked one may leap several metres into the air.',
  'blue-shark':
    'Slim and indigo, it glides across whole oceans on long pectoral fins. ' +
    'A female can bear more than a hundred pups in one litter.',
  'scalloped-hammerhead':
    'A notch in the middle of its hammer tells it from the smooth hammerhead. ' +
    'It schools by day around seamounts and dives after squid at night.',
  'thresher-shark':
    'The upper lobe of its tail is about as long as the rest of its body. ' +
    'It swings that tail to stun schooling fish, and so is often hooked by it.',
  'great-white-shark':
    'Dark above and white below, it rushes seals from beneath and may leave the water with the strike. ' +
    'It keeps its body warmer than the sea and can live for seventy years.',
  'giant-manta':
    'The largest ray unrolls two fins on its head to funnel plankton into its mouth. ' +
    'It bears a single pup, and each can be known for life by the marks on its belly.',
  'tropical-flyingfish':
    'It bursts from the sea to escape tuna and glides on one pair of long fins. ' +
    'The lower lobe of its tail is the longer, and drives it along the surface for take-off.',
  'atlantic-mackerel':
    'Black ripples cross its blue-green back above a plain silver belly. ' +
    'It has no swim bladder and never stops swimming.',
};
