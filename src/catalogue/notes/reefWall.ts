import type { SpeciesIdIn } from '../species';

export const REEF_WALL_NOTES: Record<SpeciesIdIn<'reefWall'>, string> = {
  'red-lionfish':
    'Eighteen venomous spines guard it while it herds small fish with its fanned fins. ' +
    'Native to the Pacific and the eastern Indian Ocean, it has overrun reefs in the western Atlantic.',
  'emperor-angelfish':
    'The young are dark blue with white rings, and were once taken for a different species. ' +
    'Adults wear yellow stripes and a black mask, and graze on sponges.',
  'moorish-idol':
    'It is the only living member of its family, and trails a long white streamer from its dorsal fin. ' +
    'Its tubular snout picks sponges out of cracks in the reef.',
  'clown-triggerfish':
    'Large white spots cover its black belly, and its orange lips hide teeth that crack sea urchins. ' +
    'It wedges itself into a crevice by locking one dorsal spine with another.',
  'stoplight-parrotfish':
    'It scrapes algae from coral rock with a beak of fused teeth and passes the rock as sand. ' +
    'Red-bellied females can become green males with a yellow spot on the gill cover.',
  'humphead-wrasse':
    'The largest wrasse has thick lips, a bulging forehead and two dark lines behind each eye. ' +
    'It is one of the few fish that eat crown-of-thorns starfish.',
  'green-moray':
    'Its skin is dark, and looks green only through a coat of yellow mucus. ' +
    'A second set of jaws reaches forward from its throat to pull prey down.',
  'goliath-grouper':
    'It grows up among mangroves, then settles in a wreck or cave and swallows lobsters whole. ' +
    'It warns off intruders with a boom from its swim bladder that divers can feel.',
  'great-barracuda':
    'It hangs still over the reef, silver with a few inky blotches near the tail. ' +
    'It attacks in one short burst and can cut a fish in two.',
  porcupinefish:
    'When threatened it swallows water until its long spines stand on end. ' +
    'At night it crushes snails and urchins with a solid beak.',
  'yellow-boxfish':
    'Its body is a rigid case of six-sided plates, sculled along by its fins. ' +
    'Under stress its skin releases a poison that can kill the fish around it.',
  trumpetfish:
    'It hangs head down among sea whips, swaying as they do. ' +
    'It also stalks prey by swimming close along the back of a harmless parrotfish.',
  'spotted-eagle-ray':
    "It digs for clams with a snout like a duck's bill and crushes them between flat tooth plates. " +
    'The white spots on its back are different on every individual.',
  'giant-trevally':
    'This heavy reef hunter has a steep head and a row of bony scutes before the tail. ' +
    'In the Seychelles it has been filmed leaping to take young terns in flight.',
  'clarks-anemonefish':
    'It is at home in all ten kinds of host anemone. ' +
    'When the female of a group dies, her mate can change sex and take her place.',
  'red-choir':
    'It swims alone, but the sound that comes up through the hull has many voices. ' +
    'Where the reef ends and the dark begins, there is sometimes one more.',
};
