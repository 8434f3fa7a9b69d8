import type { SpeciesIdIn } from '../species';

export const REED_SHALLOWS_NOTES: Record<SpeciesIdIn<'reedShallows'>, string> = {
  bluegill:
    'A solid dark flap on the gill cover and a smudge at the rear of the dorsal fin mark this sunfish. ' +
    'Males sweep out round nests in colonies of dozens and guard the eggs alone.',
  pumpkinseed:
    'Wavy blue lines cross its cheek, and its black ear flap ends in a spot of red. ' +
    'It crushes snails with blunt teeth set in its throat.',
  'european-perch':
    'Dark bars hide it among the reeds, above lower fins of bright red. ' +
    'The female drapes her eggs over plants and sunken branches in one long ribbon.',
  roach:
    'It is a silver shoaling fish with reddish fins and a red iris. ' +
    'It tolerates murky, overfed water long after fussier species have gone.',
  rudd:
    'Its upturned mouth is made for taking insects from the surface. ' +
    'Golden flanks and a dorsal fin set behind the pelvic fins tell it from a roach.',
  tench:
    'Tiny scales lie deep under thick olive slime, and the eye is small and red. ' +
    'When it roots in the mud at dawn, patches of fine bubbles give it away.',
  goldfish:
    'It was bred from a dull wild carp in China more than a thousand years ago. ' +
    'Set loose, it can outgrow a dinner plate, and its descendants tend to return to olive bronze.',
  'black-crappie':
    'Its dark speckles are scattered at random, where the white crappie has bars. ' +
    'It gathers around sunken timber and feeds most in the dark and at dawn.',
  'three-spined-stickleback':
    'It has bony plates in place of scales, and spines that lock upright. ' +
    'In spring the male turns red at the throat and glues a nest together with a secretion from his kidneys.',
  ruffe:
    'This small cousin of the perch has its two dorsal fins joined into one. ' +
    'Sensory canals in its head let it find larvae in total darkness.',
  'brown-bullhead':
    'Eight barbels and a skin covered in taste buds guide it over the mud at night. ' +
    'The parents herd their black fry in a tight ball for weeks.',
  weatherfish:
    'It gulps air and takes the oxygen through its gut, so it can outlast a drought in damp mud. ' +
    'It grows restless before storms, and was once kept in jars as a barometer.',
  'european-bitterling':
    'The female grows a long tube and lays her eggs inside a living mussel. ' +
    'The young shelter in its gills for about a month before they swim out.',
  'common-bream':
    'Silver when young, it darkens to bronze as its body deepens. ' +
    'Shoals graze head down with mouths that extend like tubes, leaving pits in the silt.',
  bleak:
    'It flickers just under the surface in shoals, snapping at fallen insects. ' +
    'The silver from its scales was once used to coat imitation pearls.',
  'silver-shiver':
    'It is seen where moonlight breaks on the shallows, and on clouded nights it is not seen at all. ' +
    'The reeds tremble as it passes, though the water does not.',
};
