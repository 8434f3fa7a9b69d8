/** By tier: the species that its altar's verse names, in the order that their carvings must be touched. */
export const CARVINGS: Readonly<Record<number, readonly string[]>> = {
  3: ['common-carp', 'northern-pike', 'longnose-gar'],
  4: ['flathead-mullet', 'european-plaice', 'red-drum'],
  5: ['clarks-anemonefish', 'moorish-idol', 'great-barracuda', 'red-lionfish'],
  6: ['tropical-flyingfish', 'mahi-mahi', 'yellowfin-tuna', 'blue-shark'],
  7: [
    'spotted-lanternfish',
    'lovely-hatchetfish',
    'john-dory',
    'splendid-alfonsino',
    'velvet-belly-lanternshark',
  ],
};

export const ALTAR_TIERS = Object.keys(CARVINGS).map(Number);
