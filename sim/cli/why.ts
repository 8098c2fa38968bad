// why. Its work is in why-command.ts, which is loaded only when it runs.
import type { Command } from 'commander';
import { BRANCH_OPTION, JSON_OPTION } from './options.ts';

export function addWhy(vivarium: Command): void {
  vivarium
    .command('why')
    .description('find why a family won, by replaying its rise with its new genes put back')
    .argument('<file>', 'a world file of bots or of the wild')
    .argument('<family...>', 'its name or number')
    .option('--knockout', 'instead, disable each gene of its commonest genome among its neighbours')
    .option('--at <tick>', 'ask as at this tick, and not the last')
    .option(...BRANCH_OPTION)
    .option('--threads <count>', 'how many replays run at once; the answer is the same')
    .option(...JSON_OPTION)
    .action(async (file: string, words: string[], options) =>
      (await import('./why-command.ts')).whyCommand(file, words.join(' '), options),
    );
}
