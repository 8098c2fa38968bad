// How a bot is drawn in a dish or a glimpse, in a world with trades.
import type { InstructionSet } from '../instruction-set.ts';
import type { CellLook } from '../messages.ts';

/** The state that such a world may add to a bot. */
interface Pose {
  readonly facing?: number;
  readonly stem?: number | null;
}

export function headLook({ tradeOf }: InstructionSet, genome: ArrayLike<number>, own: unknown): CellLook {
  if (!tradeOf) return { shape: 'head' };
  const { facing, stem } = own as Pose;
  return { shape: 'head', trade: tradeOf(genome).name, facing, stem: stem ?? undefined };
}
