// explain, knockout and duel. Their work is in genome-commands.ts, which is loaded only when one of them runs.

import type { Command } from 'commander';
import { GENETIC_KINDS } from '../worlds/registry.ts';
import { collect, JSON_OPTION } from './options.ts';

const GENOME = 'a file, the numbers themselves, or the name of a creature that comes with Vivarium';

const commands = (): Promise<typeof import('./genome-commands.ts')> => import('./genome-commands.ts');

export function addGenomeCommands(vivarium: Command): void {
  const add = (name: string, description: string): Command =>
    vivarium
      .command(name)
      .description(description)
      .option(
        '--world <name>',
        `the world whose commands the genes are (default: the genome's own, or ${GENETIC_KINDS[0].name})`,
      )
      .option('--preset <name>', 'a preset of that world')
      .option('--set <name=value>', 'a parameter of that world; may be repeated', collect)
      .option(...JSON_OPTION);
  add('explain', "show a creature's program as a listing, and in plain words")
    .argument('<genome...>', GENOME)
    .action(async (words: string[], options) => (await commands()).explainCommand(words.join(' '), options));
  add('knockout', 'find which genes matter, by disabling each in turn')
    .argument('<genome...>', GENOME)
    .action(async (words: string[], options) => (await commands()).knockoutCommand(words.join(' '), options));
  add('duel', 'find which of two creatures wins, over several seeds')
    .argument('<first>', GENOME)
    .argument('<second>', 'its rival; join the numbers of each with commas, or put them in quotes')
    .action(async (first: string, second: string, options) => (await commands()).duelCommand(first, second, options));
}
