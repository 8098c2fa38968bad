import type { Contents, Preset, Size } from '../../core/world.ts';
import type { Runs } from './patterns/runs.ts';

type Start = (size: Size) => Contents;

/** Cells as x and y from the centre. */
const roundCentre =
  (cells: readonly (readonly [number, number])[]): Start =>
  ({ width, height }) => {
    const runs: Runs = (visit) => {
      for (const [x, y] of cells) visit((width >> 1) + x, (height >> 1) + y, 1, 1);
    };
    return { runs };
  };

// biome-ignore format: a list of places
const SPROUT = roundCentre([[0, 0], [1, 0], [-1, -1], [-2, -1], [-2, -2], [-3, -2], [-3, -3], [-4, -2]]);
// biome-ignore format: a list of places
const REPLICATOR = roundCentre([[0, -2], [1, -2], [2, -2], [-1, -1], [2, -1], [-2, 0], [2, 0], [-2, 1], [1, 1], [-2, 2], [-1, 2], [0, 2]]);

const growing = (name: string, label: string, rule: string, help: string): Preset => ({
  name,
  label,
  help,
  params: { rule, edges: 'dead' },
  contents: SPROUT,
});

// biome-ignore format: a table
export const LIFE_PRESETS: readonly Preset[] = [
  { name: 'conway', label: 'Conway’s Life', help: 'A random soup settles into blocks, blinkers and gliders.', params: { rule: 'B3/S23' } },
  { name: 'blank', label: 'Blank', help: 'An empty, endless plane to draw on.', params: { rule: 'B3/S23', edges: 'open', density: 0 }, size: { width: 96, height: 54 }, startsPaused: true },
  { name: 'terminal', label: 'Terminal', help: 'The classic torus of 60 by 20, which fits a text screen.', params: { rule: 'B3/S23', edges: 'wrap' }, size: { width: 60, height: 20 } },
  { name: 'highlife', label: 'HighLife', help: 'Twelve cells that copy themselves along a diagonal.', params: { rule: 'B36/S23' }, contents: REPLICATOR },
  { name: 'day-and-night', label: 'Day & Night', help: 'Live and dead behave alike, and gather into continents.', params: { rule: 'B3678/S34678' } },
  { name: 'brians-brain', label: 'Brian’s Brain', help: 'Cells fire, rest and die, and sparks race everywhere.', params: { rule: 'B2/S/C3', density: 0.1 } },
  { name: 'star-wars', label: 'Star Wars', help: 'Fleets with long trails, which build and wreck fortresses.', params: { rule: 'B2/S345/C4', density: 0.3 } },
  growing('wildfire', 'Wildfire', 'B246/S23', 'Eight cells catch, and the blaze fills the grid.'),
  growing('blossom', 'Blossom', 'B2356/S23', 'Eight cells open into a dense, seething diamond.'),
  growing('replicator', 'Replicator', 'B1357/S1357', 'Any figure comes back as eight copies of itself.'),
  growing('life-without-death', 'Life without Death', 'B3/S012345678', 'Nothing dies, and ladders shoot from an inkblot.'),
  growing('mazectric', 'Mazectric', 'B3/S1234', 'Eight cells grow a maze with long corridors.'),
  growing('lichen', 'Lichen', 'B356/S23', 'A restless crust creeps slowly outward.'),
  { name: 'rule-30', label: 'Rule 30', help: 'One dimension: a single cell unfolds into chaos, row by row.', params: { rule: 'W30' } },
  { name: 'rule-110', label: 'Rule 110', help: 'One dimension: particles collide on a woven ground.', params: { rule: 'W110', firstRow: 'random' } },
];

/** The names by which a rule may be given. */
export const NAMED_RULES: readonly (readonly [name: string, rule: string])[] = [
  ...['Life', 'Game of Life', 'Conway’s Game of Life', 'Standard'].map((name) => [name, 'B3/S23'] as const),
  ['Seeds', 'B2/S'],
  ['Maze', 'B3/S12345'],
  ...LIFE_PRESETS.flatMap(({ name, label, params }) =>
    [name, label].map((each) => [each, String(params.rule)] as const),
  ),
];
