// What the table of creatures says of a bot, beside its place and its descent.
import type { CreatureColumns } from '../descent/genealogy.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';

export const creatureColumns = (grid: Grid): CreatureColumns => ({
  header: ['energy', 'age', 'generation', 'offspring', 'strain', 'trade'],
  cellsOf: (head) => [
    grid.u16(head, L.ENERGY),
    grid.u32(head, L.AGE),
    grid.generationOf(head),
    grid.youngOf(head),
    grid.strains.nameAt(head) ?? '',
    grid.tradeOf(head) ?? '',
  ],
  words: () => grid.strains.list().map(({ name }) => name),
});
