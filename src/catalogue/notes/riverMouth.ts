import type { SpeciesIdIn } from '../species';

export const RIVER_MOUTH_NOTES: Record<SpeciesIdIn<'riverMouth'>, string> = {
  'rainbow-trout':
    'A pink band runs along its side, and black spots cover even its tail. ' +
    'Those that go to sea come back silver and are called steelhead.',
  'brown-trout':
    'Its red and black spots often sit in pale haloes on a buttery flank. ' +
    'The largest turn to eating other fish and hunt mostly after dark.',
  'brook-trout':
    'It is really a char, with pale worm tracks on its back and white edges on its lower fins. ' +
    'It needs cold, clean water and is among the first to vanish when a stream warms.',
  'arctic-grayling':
    'Its dorsal fin stands like a sail, dotted with turquoise and violet. ' +
    'The male folds it over the female as they spawn.',
  'sockeye-salmon':
    'Silver at sea, it turns crimson with a green head on its way upriver. ' +
    'Most young spend a year or more in a lake, and every adult dies after spawning.',
  'chinook-salmon':
    'The largest Pacific salmon is known by its black gums. ' +
    'Some swim about three thousand kilometres up the Yukon without feeding.',
  barbel:
    'A flat belly and broad fins hold it to the gravel in fast water. ' +
    'Four barbels around its thick lips find larvae among the stones.',
  'smallmouth-bass':
    'It is bronze with dark bars, and its jaw ends below its red eye. ' +
    'It hunts crayfish over rock and leaps again and again when hooked.',
  walleye:
    'A reflecting layer in its eye gives it a milky stare and keen sight in poor light. ' +
    'It hunts at dusk and in choppy water, when its prey sees worst.',
  'european-eel':
    'It hatches in the Sargasso Sea and drifts to Europe as a clear, leaf-shaped larva. ' +
    'Years later it turns silver and swims back, though nobody has seen it spawn in the wild.',
  'sea-lamprey':
    'It has no jaws, only a sucking disc ringed with teeth, and seven gill holes on each side. ' +
    'It lives for years as a blind larva in river silt before it goes to sea to feed on other fish.',
  burbot:
    'The only cod to live wholly in fresh water has a single barbel on its chin. ' +
    'It spawns in midwinter under the ice, in writhing groups.',
  'golden-dorado':
    'This gold river hunter of South America has a black stripe through the middle of its tail. ' +
    'It follows migrating shoals for hundreds of kilometres and jumps as soon as it feels a hook.',
  'shovelnose-sturgeon':
    'Its flat snout and armoured body lie low on the sand of the Mississippi and Missouri. ' +
    'Four fringed barbels find insect larvae for a mouth that drops down to suck them up.',
  'red-bellied-piranha':
    'Its triangular teeth interlock, and are replaced a whole side at a time. ' +
    'It shoals mainly for safety, and warns off rivals with a bark from its swim bladder.',
  'lantern-gill':
    'A green light opens and closes with its breath, holding steady in the hardest current. ' +
    'The ferrymen steered by it until they noticed that it always led them downstream.',
};
