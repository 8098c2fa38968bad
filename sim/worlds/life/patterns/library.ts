// Classic patterns, as their cells. The tests run each one, to see that it does what is said of it.
type Entry = readonly [name: string, rle: string, help: string, rule?: string];

// biome-ignore format: a table
export const LIBRARY: Readonly<Record<string, readonly Entry[]>> = {
  Spaceships: [
    ['Glider', 'bo$2bo$3o!', 'Walks one cell diagonally in 4 ticks.'],
    ['Lightweight spaceship', 'o2bo$4bo$o3bo$b4o!', 'Flies two cells in 4 ticks.'],
    ['Middleweight spaceship', '2bo$o3bo$5bo$o4bo$b5o!', 'Flies two cells in 4 ticks.'],
    ['Heavyweight spaceship', '2b2o$o4bo$6bo$o5bo$b6o!', 'Flies two cells in 4 ticks.'],
    ['Copperhead', 'b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!', 'Creeps one cell in 10 ticks.'],
  ],
  Oscillators: [
    ['Blinker', '3o!', 'Repeats every 2 ticks.'],
    ['Toad', 'b3o$3o!', 'Repeats every 2 ticks.'],
    ['Beacon', '2o$2o$2b2o$2b2o!', 'Repeats every 2 ticks.'],
    ['Pulsar', '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!', 'Repeats every 3 ticks.'],
    ['Pentadecathlon', '2bo4bo$2ob4ob2o$2bo4bo!', 'Repeats every 15 ticks.'],
  ],
  'Still lifes': [
    ['Block', '2o$2o!', 'Never changes.'],
    ['Beehive', 'b2o$o2bo$b2o!', 'Never changes.'],
    ['Loaf', 'b2o$o2bo$bobo$2bo!', 'Never changes.'],
    ['Boat', '2o$obo$bo!', 'Never changes.'],
    ['Eater', '2o$obo$2bo$2b2o!', 'Stays still, and can swallow a glider.'],
  ],
  'Long lives and endless growth': [
    ['R-pentomino', 'b2o$2o$bo!', 'Five cells that take 1,103 ticks to settle.'],
    ['Acorn', 'bo$3bo$2o2b3o!', 'Seven cells that take 5,206 ticks to settle.'],
    ['Diehard', '6bo$2o$bo3b3o!', 'Vanishes after 130 ticks.'],
    ['Gosper glider gun', '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!', 'Fires a glider every 30 ticks.'],
    ['Replicator', '2b3o$bo2bo$o3bo$o2bo$3o!', 'In HighLife, it becomes two of itself in 12 ticks.', 'B36/S23'],
  ],
};
