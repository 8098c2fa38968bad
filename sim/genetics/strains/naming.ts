// A stroke that puts living bots into a strain.
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import type { PlannedAction } from '../../core/world.ts';
import { headsOf } from '../descent/creatures.ts';
import type { Tree } from '../descent/tree.ts';
import type { Grid } from '../grid/grid.ts';
import type { Stroke } from '../grid/messages.ts';

/** A bot that is in no family is related only to those of its genotype. */
function withRelatives(grid: Grid, tree: Tree, heads: readonly number[], { relatives }: Stroke): readonly number[] {
  if (!relatives) return heads;
  const groupOf = (head: number): number => (relatives === 'family' && -tree.labelAt(head)) || grid.genotypeOf(head);
  const groups = new Set(heads.map(groupOf));
  return headsOf(grid, (head) => groups.has(groupOf(head)));
}

/** `covered` are the heads under the brush. */
export function planNaming(grid: Grid, tree: Tree, covered: readonly number[], stroke: Stroke): PlannedAction {
  const { strain, trade } = stroke;
  if (!strain) throw new InputError('Give the strain a name first.');
  const noun = trade ?? 'bot';
  const chosen = covered.filter((head) => !trade || grid.tradeOf(head) === trade);
  if (chosen.length === 0) throw new InputError(`There is no ${noun} under the brush.`);
  const heads = withRelatives(grid, tree, chosen, stroke);
  return {
    text: `Named ${counted(heads.length, noun)}: ${strain}`,
    apply(): void {
      const label = grid.strains.enlist(strain);
      for (const head of heads) grid.strains.transfer(head, label);
    },
  };
}
