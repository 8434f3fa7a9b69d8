/** The ids that players' saves hold, a list for each tier. Add to it, and never change or remove one. */
export const RELEASED_IDS = [
  `bluegill pumpkinseed european-perch roach
   rudd tench goldfish black-crappie
   three-spined-stickleback ruffe brown-bullhead weatherfish
   european-bitterling common-bream bleak silver-shiver`,
  `rainbow-trout brown-trout brook-trout arctic-grayling
   sockeye-salmon chinook-salmon barbel smallmouth-bass
   walleye european-eel sea-lamprey burbot
   golden-dorado shovelnose-sturgeon red-bellied-piranha lantern-gill`,
  `northern-pike largemouth-bass common-carp wels-catfish
   redtail-catfish alligator-gar longnose-gar white-sturgeon
   paddlefish arapaima silver-arowana northern-snakehead
   peacock-bass nile-perch clown-knifefish gravebone`,
  `striped-bass red-drum tarpon common-snook
   barramundi flathead-mullet european-plaice turbot
   sheepshead garfish lookdown thornback-ray
   bull-shark tub-gurnard long-snouted-seahorse spotted-scat`,
  `red-lionfish emperor-angelfish moorish-idol clown-triggerfish
   stoplight-parrotfish humphead-wrasse green-moray goliath-grouper
   great-barracuda porcupinefish yellow-boxfish trumpetfish
   spotted-eagle-ray giant-trevally clarks-anemonefish red-choir`,
  `atlantic-bluefin-tuna yellowfin-tuna mahi-mahi wahoo
   sailfish blue-marlin swordfish ocean-sunfish
   shortfin-mako blue-shark scalloped-hammerhead thresher-shark
   great-white-shark giant-manta tropical-flyingfish atlantic-mackerel`,
  `giant-oarfish coelacanth opah splendid-alfonsino
   lovely-hatchetfish spotted-lanternfish longnose-lancetfish oilfish
   rabbitfish-chimaera bluntnose-sixgill-shark velvet-belly-lanternshark monkfish
   john-dory atlantic-halibut longspine-snipefish void-maw`,
  `humpback-anglerfish common-fangtooth sloanes-viperfish pelican-eel
   stoplight-loosejaw slender-snipe-eel abyssal-grenadier orange-roughy
   black-scabbardfish patagonian-toothfish greenland-shark goblin-shark
   frilled-shark tripod-fish blob-sculpin leviathan`,
].map((ids) => ids.split(/\s+/));
