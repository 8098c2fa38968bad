// Knockouts among neighbours: each gene of a family's commonest genome is disabled where the family really lived.

import { mean } from '../core/sums.ts';
import { genesRead } from '../genetics/genes-read.ts';
import { disabled, effectsOf, vitalInWords } from '../genetics/knockout.ts';
import { programOf } from '../genetics/program.ts';
import { runInWorker } from '../jobs/thread.ts';
import { stretchInWords } from './answer.ts';
import type { FamilyKnockout } from './messages.ts';
import type { Subject } from './past.ts';
import type { PastInput } from './past-worker.ts';
import { type Setting, stretchOf } from './replay.ts';
import { conditionsIn, type ReplayOptions, replayEach } from './replays.ts';

const CHANCES = { first: 0, count: 3 };

export async function knockOutAmongNeighbours(subject: Subject, options: ReplayOptions = {}): Promise<FamilyKnockout> {
  const input: PastInput = { find: 'home', subject };
  const home = await runInWorker<Setting>('past', input, { signal: options.signal });
  const { genome, cutOut } = home;
  const { kind, instructions } = conditionsIn(cutOut);
  const program = programOf(genome, instructions);
  const members = cutOut.members.map((bot) => ({
    ...bot,
    genome: [...genome],
    pointer: program.reachable.includes(bot.pointer) ? bot.pointer : 0,
  }));
  const tested = genesRead(program);
  const variants = [genome, ...tested.map((position) => disabled(genome, position))];
  const outcomes = await replayEach({ ...home, cutOut: { ...cutOut, members } }, variants, CHANCES, options);
  const [colony, ...sizes] = outcomes.map((each) => mean(each.map(({ meanMembers }) => meanMembers)));
  const effects = effectsOf(genome, tested, colony, sizes);
  const diesOut = outcomes[0].every((outcome) => outcome.members === 0);
  const stretch = stretchOf(home);
  const fate = diesOut
    ? 'Unchanged, the family dies out in every replay, so the effects say only how long it lingers.'
    : `Unchanged, the family averages ${Math.round(colony)} ${subject.trade ?? kind.creature}s among its neighbours. ${vitalInWords(tested, effects)}`;
  const summary = `${fate} Replayed from its height: ${stretchInWords(stretch)}.`;
  return { genome, effects, tested, colony, diesOut, summary, ...stretch };
}
