// The user's changes to the stored history. They leave the world as it is, so they are not edits and start no branch.
import { InputError } from '../core/errors.ts';
import { ownerOf } from './branch-path.ts';
import { keepWithinBudget } from './budget.ts';
import { NOTE } from './diary.ts';
import type { Simulation } from './simulation.ts';
import { type Item, moveToTrash } from './trash.ts';

/** Writes in the diary at the present moment, or at an earlier tick. */
export function addNote({ history, recorder, playhead }: Simulation, text: string, wantedTick?: number): void {
  const { position, replay } = playhead.current;
  const tick = Math.max(history.settings.firstTick, Math.min(wantedTick ?? position.tick, position.tick));
  let { edits } = position;
  while ((replay.editList.get(edits)?.tick ?? tick) > tick) edits--;
  const branch = ownerOf(history.branchPath(position.branch), { tick, edits });
  recorder?.addEntry({ kind: NOTE, text }, { branch, tick, edits });
}

export function setBudget(simulation: Simulation, bytes: number): void {
  simulation.commit((file) => {
    file.db.prepare('UPDATE settings SET budget = ?').run(bytes);
    keepWithinBudget(file, simulation.position.branch);
  });
}

/** Moves a branch, a named snapshot or a note to the trash. */
export function deleteItem(simulation: Simulation, item: Item): void {
  const { playhead } = simulation;
  const branch = item.kind === 'branch' ? item.id : null;
  if (branch === playhead.current.branch) throw new InputError('The world is on this branch. Go to another one first.');
  simulation.commit((file) => moveToTrash(file, item));
  if (branch === playhead.compared?.branch) playhead.stopComparing();
}
