import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { causeOf, InputError } from '../core/errors.ts';
import { WORLD_NAMES } from '../worlds/registry.ts';
import { exportCommand } from './export.ts';
import { infoCommand, verifyCommand } from './info.ts';
import { paramsCommand } from './params.ts';
import { runCommand } from './run.ts';

const FAILURE = 1;
const WRONG_CALL = 2;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function program(): Command {
  const vivarium = new Command('vivarium')
    .description('Runs artificial life worlds, with no window.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'vivarium:')) })
    .exitOverride();
  vivarium
    .command('run')
    .description('run a new world, a scene or a world file')
    .argument('<source>', `a world's name (${WORLD_NAMES.join(', ')}), a scene (.json) or a world file (.vivarium)`)
    .option('--preset <name>', 'a named set of parameters; `vivarium params` lists them')
    .option('--size <WxH>', 'the size of a new world, such as 384x216')
    .option('--seed <n>', 'from 0 to 4294967295; without it a new world picks its own')
    .option('--set <name=value>', 'a parameter; may be repeated', collect)
    .option('--at <tick>', 'go on from this tick of a world file, not from its last')
    .option('--ticks <n>', 'how many ticks to run; without it, until Ctrl-C')
    .option('--threads <n>', 'how many threads to use; the result is the same with any')
    .option('--out <file>', 'write a .vivarium, .json or .png file; may be repeated', collect)
    .option('--force', 'overwrite existing files')
    .option('--watch', 'draw the world in the terminal')
    .option('--json', 'print the result as one JSON object')
    .action(runCommand);
  vivarium
    .command('params')
    .description("list a world's parameters and presets")
    .argument('<world>', WORLD_NAMES.join(', '))
    .option('--json', 'print one JSON object')
    .action(paramsCommand);
  vivarium
    .command('info')
    .description('say what a world file holds')
    .argument('<file>', 'a world file')
    .option('--json', 'print one JSON object')
    .action(infoCommand);
  vivarium
    .command('export')
    .description("write a world file's statistics as a table")
    .argument('<file>', 'a world file')
    .requiredOption('--out <file>', 'the .csv file to write')
    .option('--what <table>', 'the table to write', 'stats')
    .option('--from <tick>', 'the first tick')
    .option('--to <tick>', 'the last tick')
    .option('--every <n>', 'write every nth tick')
    .option('--force', 'overwrite an existing file')
    .action(exportCommand);
  vivarium
    .command('verify')
    .description("replay a world file's history, and check each stored digest")
    .argument('<file>', 'a world file')
    .action(verifyCommand);
  return vivarium;
}

/** Returns the exit status. */
export async function main(args: readonly string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, must not end a run before its files are written.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    await program().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
    console.error(`vivarium: ${causeOf(error)}`);
    return error instanceof InputError ? WRONG_CALL : FAILURE;
  }
}
