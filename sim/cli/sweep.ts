import type { Command } from 'commander';
import { collect, JSON_OPTION } from './options.ts';

const DECIMAL_COMMA_OPTION = [
  '--decimal-comma',
  'also write the tables with ; and decimal commas, for a spreadsheet that expects them',
] as const;

export function addSweepCommands(vivarium: Command): void {
  vivarium
    .command('sweep')
    .description('run each combination in a plan with each seed, or go on with such a sweep')
    .argument('<plan>', 'a plan, as JSON')
    .option('--out <folder>', 'the folder for the results')
    .option('--jobs <n>', 'runs at a time; without it, one for each core')
    .option('--shard <i/n>', 'do only the I-th of N equal parts, counted from 1')
    .option('--dry-run', 'check the plan, count its runs and estimate their time, and write nothing')
    .option('--slurm', 'write a script that runs the plan as a Slurm job array, and merges the results')
    .option('--tasks <n>', 'with --slurm: the size of the array; without it, one task for each run, up to 100')
    .option('--sbatch <option>', 'with --slurm: a further option, as in --sbatch=--partition=short', collect)
    .option(...DECIMAL_COMMA_OPTION)
    .option(...JSON_OPTION)
    .action(async (plan, options) => (await import('./sweep/run.ts')).sweepCommand(plan, options));
  vivarium
    .command('merge')
    .description('join the shards of a sweep into its whole results')
    .argument('<folders...>', 'the folders of all the shards')
    .requiredOption('--out <folder>', 'the folder for the results')
    .option(...DECIMAL_COMMA_OPTION)
    .option(...JSON_OPTION)
    .action(async (folders, options) => (await import('./sweep/merge.ts')).mergeCommand(folders, options));
}
