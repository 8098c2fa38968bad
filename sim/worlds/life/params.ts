import { chance, choice, fixed, offAt, type Params, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';
import type { Size } from '../../core/world.ts';
import { EDGES, isEndless } from './edges.ts';
import { fillsTheVoid, readRule, writeRule } from './rule.ts';

/** Its square is the 2³⁰ cells that a grid may have in all. */
export const MAX_SIDE = 32_768;
export const DEFAULT_SIZE: Size = { width: 384, height: 216 };

function conflictIn({ rule, edges, shiftX, shiftY }: Params): string | null {
  if (shiftX && shiftY) return 'A torus can be shifted one way only, so shiftX or shiftY must be 0.';
  if (!isEndless(edges) || rule === undefined || !fillsTheVoid(readRule(String(rule)).rule)) return null;
  return `The rule ${rule} gives birth with no live neighbour (B0), which would fill open edges at once. It needs edges that are wrap or dead.`;
}

// biome-ignore format: a table
export const LIFE_PARAMS = {
  rule: {
    type: 'text', default: 'B3/S23', group: 'Rules', label: 'Rule',
    help: 'In B3/S23 a cell is born with 3 live neighbours, and survives with 2 or 3. /C4 gives it 4 states. Letters after a count say how the neighbours must lie.',
    values: 'a rule such as B3/S23, B2/S345/C4 or W30, or the name of a preset',
    read(text: string): { value: string; notice: string | null } {
      const { rule, notice } = readRule(text);
      return { value: writeRule(rule), notice };
    },
    conflictIn,
  },
  edges: choice(EDGES, ['Rules', 'Edges', '“Wrap” joins opposite edges, “dead” has nothing alive beyond them, and “open” lets the grid grow. “Wrap-x” and “wrap-y” join one pair, and leave the other open.']),
  density: fixed(chance(0.5, ['Start', 'Density', 'The share of live cells in a random start.'])),
  firstRow: fixed(choice(['single', 'random'], ['Start', 'First row', 'An elementary rule starts from a single cell in the middle, or from a random row. Giving a density makes it random.'])),
  shiftX: offAt(0, fixed(whole(0, -MAX_SIDE, MAX_SIDE, ['Rules', 'Shift across', 'With wrap edges, what leaves at the bottom comes in this many cells further right.']))),
  shiftY: offAt(0, fixed(whole(0, -MAX_SIDE, MAX_SIDE, ['Rules', 'Shift down', 'With wrap edges, what leaves at the right comes in this many cells further down.']))),
} as const satisfies ParamTable;

export type LifeParams = Omit<ParamsOf<typeof LIFE_PARAMS>, 'rule'> & { readonly rule: string };

export interface LifeSetup extends Size {
  readonly seed: number;
  readonly tick: number;
  readonly params: LifeParams;
}
