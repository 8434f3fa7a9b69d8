/** Four from each water, with every kind of body and every deformity among them. */
const SPECIES = `
  bluegill european-perch roach brown-bullhead
  rainbow-trout european-eel red-bellied-piranha sockeye-salmon
  northern-pike alligator-gar arapaima wels-catfish
  european-plaice thornback-ray long-snouted-seahorse bull-shark
  red-lionfish emperor-angelfish green-moray great-barracuda
  blue-marlin giant-manta great-white-shark ocean-sunfish
  john-dory giant-oarfish coelacanth monkfish
  humpback-anglerfish goblin-shark common-fangtooth sloanes-viperfish
`;
const SHEET = `dev/fish.html?cursed&columns=4&species=${SPECIES.trim().split(/\s+/)}`;

/** The same 32 cursed fish, as models and as drawings. */
export const cursed = (studio) =>
  studio.previews(
    { cursed: `${SHEET}&quality=high`, 'cursed-drawn': `${SHEET}&drawn` },
    { width: 1600, height: 1920 },
  );
