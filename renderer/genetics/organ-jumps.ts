import { COMPASS, type TurnStep } from '../../sim/genetics/messages.ts';

const isOrganJump = ({ organ, command }: TurnStep): boolean => organ !== null && command === null;

/** An organ may make 16 jumps in each turn, which would bury what the creature does. A row of them becomes one step. */
export function withOrganJumpsJoined(steps: readonly TurnStep[]): TurnStep[] {
  let jumps = 0;
  return steps.flatMap((step, index) => {
    if (step.organ === null || !isOrganJump(step)) return step;
    jumps++;
    const next = steps.at(index + 1);
    if (next?.organ === step.organ && isOrganJump(next)) return [];
    const text = jumps === 1 ? step.text : `Its ${COMPASS[step.organ]} organ makes ${jumps} jumps.`;
    jumps = 0;
    return { ...step, text };
  });
}
