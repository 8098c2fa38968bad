import type { Command } from 'commander';
import { exportTable } from './export-table.ts';
import { BRANCH_OPTION } from './options.ts';

export function addExport(vivarium: Command): void {
  vivarium
    .command('export')
    .description("write a world file's statistics as a table")
    .argument('<file>', 'a world file')
    .requiredOption('--out <file>', 'the .csv file to write')
    .option('--what <table>', 'the table to write: stats (the default), phylogeny, census or diary')
    .option(...BRANCH_OPTION)
    .option('--at <tick>', 'the tick of a census or a phylogeny; without it, --to or the last')
    .option('--from <tick>', 'the first tick')
    .option('--to <tick>', 'the last tick')
    .option('--every <n>', 'write every nth tick')
    .option('--force', 'overwrite an existing file')
    .action(exportTable);
}
