// The creatures that come with Vivarium.
import { designed } from '../../genetics/creatures.ts';
import type { CreatureSource } from '../../genetics/genetics.ts';

const evolved = (name: string, notes: string, origin: string, genes: string): CreatureSource => ({
  name,
  notes: `${notes} Evolved: ${origin}, at tick 5,000 of a 192x108 world.`,
  text: genes,
});

export const CREATURES: readonly CreatureSource[] = [
  designed(
    'Moss',
    'The simplest plant. It cannot clear away its own dead, so it stays sparse.',
    `
# After the last line, a program starts over.
photosynthesise
breed east
`,
  ),
  designed(
    'Clover',
    'A plant that weeds. It eats the corpse or the stranger that is in the way of its next child.',
    `
start:  photosynthesise
        look east
        if food or stranger goto weed
        breed east
        goto start

weed:   bite east
        breed east
`,
  ),
  designed(
    'Fern',
    'A plant with an organ. A leaf gains three times what a head does, and works while the head is busy.',
    `
        grow leaf south
live:   photosynthesise
        breed north-east
        look north-east
        if food goto tidy
        goto live

tidy:   bite north-east
        goto live
`,
  ),
  designed(
    'Wolf',
    'A hunter that never basks. It runs east and bites strangers, and makes do with carrion where there are none.',
    `
prowl:  look east
        if stranger or food goto ahead
        look north
        if stranger or food goto aside
        move east
        if moved goto prowl
        move north-east
        goto prowl

ahead:  bite east
        goto fed
aside:  bite north
fed:    breed west
`,
  ),
  designed(
    'Crab',
    'A scavenger that harms no one. It walks east, picks up the food on three sides, and needs no light.',
    `
walk:   look east
        if food goto ahead
        look north
        if food goto left
        look south
        if food goto right
        move east
        if moved goto walk
        move south-east
        goto walk

ahead:  bite east
        goto fed
left:   bite north
        goto fed
right:  bite south
fed:    breed south
`,
  ),
  evolved(
    'Jackal',
    'A roamer from a world with no sun. It bites in four directions, at food and bots alike. Alone in the meadow, it starves.',
    'the commonest genome of the hunters preset with seed 2',
    '15 59 14 30 11 36 17 62 54 55 59 2 37 4 5 9 15 46 45 13 8 52 32 3 10 15 63 47 42 30 28 41 18 15 18 20 49 41 33 49 31 5 58 13 53 62 51 40 17 0 25 24 32 28 63 58 47 36 60 47 41 25 10 41',
  ),
  evolved(
    'Bramble',
    'A leaf bearer that bites where it breeds, and so lives half on its neighbours.',
    'the commonest genome of the meadow with seed 1',
    '47 9 0 21 58 40 23 59 48 37 9 13 54 27 30 1 20 28 37 58 25 21 49 0 29 28 54 60 55 59 27 32 16 39 54 31 42 55 25 2 20 37 63 33 56 8 18 15 49 60 2 51 10 6 20 48 60 28 16 56 10 29 33 29',
  ),
  evolved(
    'Nettle',
    'It grows both a leaf and a jaw, and takes more from bites than from light.',
    'the commonest genome of the meadow with seed 2',
    '51 59 27 34 26 41 7 38 49 41 43 23 55 22 17 43 53 56 35 31 63 32 25 56 37 37 21 47 52 15 40 58 28 61 58 34 30 9 25 7 48 12 12 61 0 26 20 7 58 25 2 61 15 52 35 11 31 15 8 1 40 15 59 50',
  ),
];
