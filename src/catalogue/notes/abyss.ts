import type { SpeciesIdIn } from '../species';

export const ABYSS_NOTES: Record<SpeciesIdIn<'abyss'>, string> = {
  'humpback-anglerfish':
    'The female fishes with a lure lit by bacteria and can swallow prey heavier than herself. ' +
    'The male is under three centimetres long and attaches to her only briefly.',
  'common-fangtooth':
    'Its longest lower fangs slide into sockets on either side of its brain when it shuts its mouth. ' +
    'Its skin is among the blackest known, and reflects almost no light.',
  'sloanes-viperfish':
    'Its fangs are too long to fit in its mouth and curve up outside its face. ' +
    'Rows of lights line its belly, and the first ray of its dorsal fin is drawn out like a rod.',
  'pelican-eel':
    'Its loosely hinged mouth balloons into a pouch far wider than its body. ' +
    'It eats mostly small crustaceans, and its whip of a tail ends in a light.',
  'stoplight-loosejaw':
    'It shines a red light that its prey cannot see, and sees it with help from a pigment derived from chlorophyll. ' +
    'Its lower jaw has no floor, so it snaps shut with little drag.',
  'slender-snipe-eel':
    'It has as many as 750 vertebrae, more than any other known animal. ' +
    'Its thin jaws curve apart, and their tiny teeth snag the antennae of shrimps.',
  'abyssal-grenadier':
    "It cruises slowly over the abyssal plains, tapering from a big head to a rat's tail. " +
    'It finds carrion by smell and is often the first fish to reach a baited camera.',
  'orange-roughy':
    'It can live for well over a century and does not breed until it is twenty or more. ' +
    'It gathers over seamounts, brick red in life and orange only after death.',
  'black-scabbardfish':
    'It is a coppery black blade of a fish, with huge eyes and long fangs. ' +
    'Fishers from Madeira have taken it on lines a kilometre deep since the nineteenth century.',
  'patagonian-toothfish':
    'It hunts fish and squid on cold southern slopes and can live for fifty years. ' +
    'It has no swim bladder, and relies on fat and a light skeleton for lift.',
  'greenland-shark':
    'Dating of its eye lenses suggests that it lives for at least two and a half centuries. ' +
    'It cruises Arctic water slower than a person walks, often with a parasite trailing from each eye.',
  'goblin-shark':
    'Its long, flat snout senses the electricity of prey, and its skin is pink from the blood beneath. ' +
    'Its jaws shoot forward by nearly a tenth of its length.',
  'frilled-shark':
    'This eel-shaped shark has six pairs of frilled gills and about three hundred three-pointed teeth. ' +
    'Its pregnancy may last three and a half years.',
  'tripod-fish':
    'It stands on the ooze on three fin rays that can be longer than its body. ' +
    'Nearly blind, it faces the current and feels for drifting prey with its raised pectoral fins.',
  'blob-sculpin':
    'Its soft, watery body needs no swim bladder to rest lightly on the seabed. ' +
    'Adults guard nests of pink eggs on deep rock, the first parental care seen in an egg-laying fish of the deep sea.',
  leviathan:
    'It lay here before the mountain fell, and the eight waters filled in around it. ' +
    'It has been landed before, by someone who stood as she stands, and it will rise again.',
};
