import { assemble, isPlainGenes } from './assemble.ts';
import { type CreatureSource, conditionsOf, type GeneticKind } from './genetics.ts';
import type { Creature } from './messages.ts';

export const designed = (name: string, notes: string, program: string): CreatureSource => ({
  name,
  notes: `${notes} Designed.`,
  text: program.replace(/^\n/, ''),
});

/** The creatures that come with a world, assembled under its default parameters. */
export function shippedCreatures(kind: GeneticKind): Creature[] {
  const { instructions } = conditionsOf(kind);
  return kind.genetics.creatures.map(({ name, notes, text }) => {
    const assembly = assemble(text, instructions);
    if (assembly.faults) throw new Error(`${name}: ${assembly.faults[0].message}`);
    return { name, notes, genome: assembly.genome, source: isPlainGenes(text) ? '' : text, world: kind.name };
  });
}
