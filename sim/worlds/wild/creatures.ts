// The four founders, as programs. Each assembles to the genes in founders.ts.
import { designed } from '../../genetics/creatures.ts';
import type { CreatureSource } from '../../genetics/genetics.ts';

export const FIRST_PROGRAM = `# A plant to start from.
# After the last line, a program starts over.
        trade plant
        flavour 12

start:  grow leaf ahead
        feel 75%
        if no goto start
        breed ahead-right
`;

const GRASS = `
        trade plant

start:  grow leaf ahead-right   # or in the next free place
        feel 69%                # enough for a seed?
        if no goto start
        breed ahead-right       # the seed falls a few cells off
        if failed goto again
again:  goto start
`;

const SHRUB = `
        trade plant

start:  grow leaf ahead-right   # or in the next free place
        grow leaf ahead-right
        feel 69%                # enough to spread?
        if no goto start
        bud ahead-left at start # a cell of wood, joined to this one
        breed ahead-right       # the seed falls a few cells off
        if failed goto again
again:  goto start
`;

const animal = (trade: string, meal: string, threat: string): string => `
        trade ${trade}

feed:   seek meal               # turns to ${meal}
        if none or far goto walk
        bite ahead
        goto fed
fed:    feel 69%                # enough for a child?
        if no goto watch
        breed behind
        if failed goto barren
        goto watch
        0 0                     # spare: a failed breed jumps 4
barren: goto watch

walk:   move ahead
        if moved goto watch
        turn ahead-right        # the way is blocked
        goto watch

watch:  seek threat             # ${threat}
        if none goto feed
        move behind             # backs away
`;

export const CREATURES: readonly CreatureSource[] = [
  designed('Grass', 'A plant of one cell. It rings itself with leaves, and scatters seeds when it is full.', GRASS),
  designed(
    'Shrub',
    'A plant that buds into a branching body of wood. It overgrows the grass where the light is good.',
    SHRUB,
  ),
  designed(
    'Grazer',
    'An animal that eats leaves. It walks to the nearest one, and backs away from hunters.',
    animal('grazer', 'the nearest leaf', 'turns to the nearest hunter'),
  ),
  designed(
    'Hunter',
    'An animal that runs down grazers. It differs from the grazer in one gene: its trade.',
    animal('hunter', 'a grazer or carrion', 'a hunter never finds one'),
  ),
];
