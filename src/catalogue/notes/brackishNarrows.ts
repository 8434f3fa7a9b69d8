import type { SpeciesIdIn } from '../species';

export const BRACKISH_NARROWS_NOTES: Record<SpeciesIdIn<'brackishNarrows'>, string> = {
  'striped-bass':
    'Seven or eight dark stripes run the length of its silver side. ' +
    'It lives along the Atlantic coast of North America and enters rivers each spring to spawn.',
  'red-drum':
    'It is copper coloured, with at least one black spot at the base of its tail. ' +
    'Males drum at spawning time by beating muscles against the swim bladder.',
  tarpon:
    'It rolls at the surface to gulp air, flashing scales as broad as a palm. ' +
    'Its mouth is so bony and its leaps so violent that most hooked fish get away.',
  'common-snook':
    'A black lateral line runs all the way into its tail, and its gill covers are sharp enough to cut a line. ' +
    'It matures as a male and may later become female.',
  barramundi:
    'It waits among mangrove roots and engulfs prey with an audible gulp. ' +
    'Most begin adult life as males and turn female after several years.',
  'flathead-mullet':
    'It sifts mud and algae along warm coasts all over the world, grinding them in a stomach like a gizzard. ' +
    'It often leaps, for no reason that anyone has proved.',
  'european-plaice':
    'It hatches upright, then its left eye travels over its head and it settles on its side. ' +
    'Orange spots and a row of bony knobs behind the eyes identify it.',
  turbot:
    'This nearly round flatfish has its eyes on its left side and bony studs in place of scales. ' +
    'It matches the colour of the sand and ambushes passing fish.',
  sheepshead:
    'Its front teeth look much like ours, with rows of molars behind them. ' +
    'Barred in black and silver, it picks barnacles and crabs from pilings.',
  garfish:
    'It hunts small fish at the surface with a slender toothed beak, and skips across the water when hooked. ' +
    'Its bones are green from a harmless bile pigment.',
  lookdown:
    'Its steep forehead and low mouth give it the air of peering down its nose. ' +
    'Its thin, mirrored body almost disappears when seen head on.',
  'thornback-ray':
    'This skate has thorns on button-like bases along its back and tail, but no sting. ' +
    "Its horned egg cases wash ashore as mermaid's purses.",
  'bull-shark':
    'It can adjust its body to fresh water, and has been found thousands of kilometres up the Amazon. ' +
    'Blunt-nosed and small-eyed, it bears its young in estuaries.',
  'tub-gurnard':
    'It walks over the seabed on three free rays from each pectoral fin, feeling for buried prey. ' +
    'Alarmed, it spreads blue-edged fins like wings and grunts.',
  'long-snouted-seahorse':
    'It grips seagrass with its tail and often wears a mane of fleshy filaments. ' +
    'The male carries the eggs in a pouch and gives birth to the young.',
  'spotted-scat':
    'This square, spotted fish moves freely between harbours, mangroves and river mouths. ' +
    'Its fin spines carry a painful venom.',
};
