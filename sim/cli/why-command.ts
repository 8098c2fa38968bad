import { InputError } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { THREADS } from '../core/setup.ts';
import { mean } from '../core/sums.ts';
import { formatShare } from '../core/words.ts';
import { isWorldFile } from '../files/sniff.ts';
import { type Conditions, conditionsOf } from '../genetics/genetics.ts';
import { isWorldName, type MomentOptions, openSource } from '../index.ts';
import { knockOutAmongNeighbours } from '../why/knockout.ts';
import type { Why } from '../why/messages.ts';
import type { Subject } from '../why/past.ts';
import { subjectOf } from '../why/subject.ts';
import { whyDidTheyWin } from '../why/why.ts';
import { geneticKindNamed } from '../worlds/registry.ts';
import { printKnockout, withProgress } from './genome-commands.ts';
import { type JsonOption, print, printable, printJson, table, warn } from './print.ts';
import { replayWithProgress } from './replay-with-progress.ts';

interface Options extends MomentOptions, JsonOption {
  readonly knockout?: boolean;
  readonly threads?: string;
}

function find(file: string, family: string, moment: MomentOptions): { subject: Subject; conditions: Conditions } {
  if (isWorldName(file) || !isWorldFile(file)) {
    throw new InputError(
      `${file} has no stored past to replay. Make a world file with: vivarium run --out FILE.vivarium`,
    );
  }
  const { simulation } = openSource(file, {}, moment, { threads: 1, onDamage: warn, runTo: replayWithProgress });
  try {
    const { kind, setup } = simulation.world;
    const subject = subjectOf(simulation, family);
    return { subject, conditions: conditionsOf(geneticKindNamed(kind.name), setup.params) };
  } finally {
    simulation.close();
  }
}

function printWhy({ family, verdict, sentences, method, arms }: Why): void {
  const rows = arms.map(({ label, spread, ends }) => [
    label,
    `${spread} of ${ends.length}`,
    ...[mean(ends), Math.min(...ends), Math.max(...ends)].map(formatShare),
  ]);
  const figures =
    rows.length > 0 ? ['', table([['Replays', 'Spread', 'Mean share', 'Least', 'Most'], ...rows]), '', method] : [];
  print([...[`${family}: ${verdict}`, ...sentences].map(printable), ...figures].join('\n'));
}

export async function whyCommand(file: string, family: string, options: Options): Promise<void> {
  const threads = options.threads === undefined ? undefined : readNumber('--threads', options.threads, THREADS);
  const { subject, conditions } = find(file, family, options);
  if (options.knockout) {
    const result = await withProgress((job) => knockOutAmongNeighbours(subject, { ...job, threads }));
    if (options.json) printJson(result);
    else printKnockout(result.genome, result, conditions);
    return;
  }
  const why = await withProgress((job) => whyDidTheyWin(subject, { ...job, threads }));
  if (options.json) printJson(why);
  else printWhy(why);
}
