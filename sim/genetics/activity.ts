// Counts and narrates what creatures do, as a world's reference reports it.
import type { Params } from '../core/params.ts';
import { GENES, type Genome } from './genome.ts';
import { type Command, commandFor, type InstructionSet, type Outcome, type StepContext } from './instruction-set.ts';
import type { Activity } from './messages.ts';

/** A command or a jump that has just been run. */
export interface Execution {
  /** Null for the head. */
  readonly organ: { readonly direction: number; readonly genome: Genome } | null;
  readonly position: number;
  /** An organ with no program reports the command with the same effect. */
  readonly gene: number;
  /** The operand's value. For a child or an organ that was made, it is the direction in which that lies. */
  readonly operand: number;
  /** The direction on the grid that it names, or null where it names none. */
  readonly aim: number | null;
  readonly advance: number;
}

export interface CreatureState {
  readonly cell: number;
  readonly energy: number;
  readonly genome: ArrayLike<number>;
}

/** Receives the events of each turn. It must not change the world. */
export interface Observer {
  startOfTurn?(creature: CreatureState): void;
  executed(execution: Execution, creature: CreatureState): void;
  /** Something that no command did, as a sentence. */
  happened?(text: string, creature: CreatureState): void;
  /** Called after upkeep is paid, and before the creature may die. */
  endOfTurn(creature: CreatureState): void;
}

export interface CommandResult {
  readonly command: Command;
  readonly outcome: Outcome;
}

/** Null for a jump. */
export function resultOf(instructions: InstructionSet, { gene, advance }: Execution): CommandResult | null {
  const command = commandFor(instructions, gene);
  const outcome = command?.outcomes.find((each) => each.advance === advance);
  return command && outcome ? { command, outcome } : null;
}

/** A phrase such as "bites north, at nothing". */
export function narrate(
  execution: Execution,
  result: CommandResult | null,
  context: StepContext<Params>,
  organ: string = 'an organ',
): string {
  if (!result) return `jumps ${execution.advance} ahead`;
  const text = result.outcome.narration
    .replace('%', organ)
    .replace('@', result.command.operandWords[execution.operand] ?? '');
  const hindrance = result.outcome.hindrance?.(context);
  return hindrance ? `${text}, but ${hindrance}` : text;
}

export class ActivityCounter implements Activity {
  turns = 0;
  children = 0;
  readonly runs: number[] = new Array<number>(GENES).fill(0);
  readonly energy: Record<string, number> = {};

  add(execution: Execution, result: CommandResult | null, energyChange: number): void {
    if (!execution.organ) this.runs[execution.position]++;
    if (result?.outcome.isBirth) this.children++;
    const source = result?.outcome.energySource;
    if (source && energyChange > 0) this.energy[source] = (this.energy[source] ?? 0) + energyChange;
  }

  /** A copy that later turns do not change. */
  get totals(): Activity {
    const { turns, children, runs, energy } = this;
    return { turns, children, runs: [...runs], energy: { ...energy } };
  }
}
