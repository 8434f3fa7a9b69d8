import type { SpeciesIdIn } from '../species';

export const TWILIGHT_NOTES: Record<SpeciesIdIn<'twilight'>, string> = {
  'giant-oarfish':
    'The longest bony fish is a silver ribbon with a scarlet crest. ' +
    'It hangs upright in the water, rippling its dorsal fin and feeding on krill.',
  coelacanth:
    'Its kind was known only from fossils until one was trawled off South Africa in 1938. ' +
    'It rests in caves by day and drifts out at night on fleshy, limb-like fins.',
  opah:
    'It swims by flapping its crimson pectoral fins, which also warms its blood. ' +
    'Heat exchangers in its gills keep its whole body warmer than the sea.',
  'splendid-alfonsino':
    'Its scarlet skin looks black at depths that red light cannot reach. ' +
    'It keeps close to seamounts by day and rises at night, hunting with huge reflective eyes.',
  'lovely-hatchetfish':
    'Its tubular eyes point upward to catch the outlines of prey. ' +
    'Lights along its belly match the glow from above and erase its own shadow.',
  'spotted-lanternfish':
    'Every night it climbs hundreds of metres to feed, and sinks again before dawn. ' +
    'The pattern of lights on its side is particular to its species.',
  'longnose-lancetfish':
    'It has a high sail, long fangs and soft, watery flesh, and it often eats its own kind. ' +
    'Prey stays so intact in its stomach that new species have been described from there.',
  oilfish:
    'Its dark skin is set with bony prickles rough enough to graze a hand. ' +
    'Wax in its flesh keeps it afloat, and people cannot digest it.',
  'rabbitfish-chimaera':
    'Its line parted from the sharks about four hundred million years ago. ' +
    'It has grinding tooth plates, a venomous dorsal spine and a tail that thins to a thread.',
  'bluntnose-sixgill-shark':
    'It has six gill slits where most sharks have five, and one dorsal fin set far back. ' +
    'It spends the day in the deep and moves up the slope at night to feed.',
  'velvet-belly-lanternshark':
    'Thousands of tiny light organs make its black belly glow and hide it from below. ' +
    'It also lights the spines on its back, probably as a warning.',
  monkfish:
    'It lies flat on the seabed, its outline broken by a fringe of skin, and twitches a lure above its mouth. ' +
    'Its eggs drift in a veil of jelly up to ten metres long.',
  'john-dory':
    'It is so thin that it can creep up on prey head on, then shoot its jaws out like a tube. ' +
    'Each flank bears one dark spot in a pale ring.',
  'atlantic-halibut':
    'The largest flatfish of the Atlantic has both eyes on its right side and can live for fifty years. ' +
    'Unlike most flatfish, it often leaves the bottom to chase its prey.',
  'longspine-snipefish':
    'It hovers head down and picks up tiny crustaceans with its tubular snout. ' +
    'One long, saw-edged spine rises from its back.',
  'void-maw':
    'The living lights of the twilight go out ahead of it, one by one. ' +
    'Nobody has seen it feed, only the dark that it leaves behind.',
};
