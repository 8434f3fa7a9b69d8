import type { SpeciesIdIn } from '../species';

export const DROWNED_FOREST_NOTES: Record<SpeciesIdIn<'drownedForest'>, string> = {
  'northern-pike':
    'It hangs motionless in the weeds, then strikes with one lunge from fins set far back. ' +
    'Prey is seized crosswise and turned to be swallowed head first.',
  'largemouth-bass':
    'Its upper jaw reaches past the back of its eye, and a ragged dark stripe runs down its side. ' +
    'It opens that mouth so fast that fish and frogs are sucked in whole.',
  'common-carp':
    'Two pairs of barbels and a long dorsal fin tell it from a goldfish. ' +
    'People have raised it in ponds for thousands of years and carried it to every inhabited continent.',
  'wels-catfish':
    'This scaleless giant of European rivers tracks prey in the dark by the wake it leaves. ' +
    'In the French river Tarn, some have learned to lunge ashore for pigeons.',
  'redtail-catfish':
    'It is dark above and cream along the side, with a broad bony head and a red tail. ' +
    'In the flooded Amazon forest it eats fallen fruit as well as fish and crabs.',
  'alligator-gar':
    'It has two rows of large teeth in its upper jaw and a coat of enamel-hard diamond scales. ' +
    'It breathes air through its swim bladder and can live for more than sixty years.',
  'longnose-gar':
    'Its needle-toothed snout is over twice as long as the rest of its head. ' +
    'It drifts alongside small fish like a stick, then takes them with a sideways slash.',
  'white-sturgeon':
    'The largest freshwater fish of North America wears five rows of bony plates. ' +
    'It can live for a century, and sometimes leaps clear of the river.',
  paddlefish:
    'Its paddle carries tens of thousands of pores that sense the faint electricity of plankton. ' +
    'It feeds by swimming with its mouth wide open, straining the river through its gill rakers.',
  arapaima:
    'It must rise to breathe air every ten to twenty minutes, and drowns if it cannot. ' +
    "Its red-edged scales are hard outside and flexible beneath, tough enough to turn a piranha's bite.",
  'silver-arowana':
    'It patrols under the surface and leaps to pick insects from branches. ' +
    'The male carries eggs and fry in his mouth for weeks.',
  'northern-snakehead':
    'Blotched like a python, it breathes air through a chamber above its gills. ' +
    'Both parents guard the floating eggs and then the swarm of fry.',
  'peacock-bass':
    'It is a cichlid, named for the gold-ringed eyespot at the base of its tail. ' +
    'It hunts by day and runs its prey down, and breeding males grow a hump on the forehead.',
  'nile-perch':
    'This silver giant of African rivers has a dark eye ringed with yellow. ' +
    'Put into Lake Victoria in the 1950s, it helped to wipe out some two hundred kinds of cichlid.',
  'clown-knifefish':
    'One long fin ripples under its body and drives it backward as easily as forward. ' +
    'A row of white-ringed black spots lines its flank, different on every fish.',
  gravebone:
    'It was swimming among these trees on the night the forest drowned. ' +
    'The years have worn it clear to the bone, and it has not yet slowed.',
};
