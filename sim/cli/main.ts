import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { causeOf } from '../core/errors.ts';
import { addApp } from './app.ts';
import { addExport } from './export.ts';
import { addGenomeCommands } from './genomes.ts';
import { addInfo } from './info.ts';
import { addParams } from './params.ts';
import { printableLines, statusOf, WRONG_CALL, warn } from './print.ts';
import { addReply } from './reply.ts';
import { addRun } from './run.ts';
import { addScript, withScriptArguments } from './script.ts';
import { addServe } from './serve.ts';
import { addSweepCommands } from './sweep.ts';
import { addWhy } from './why.ts';

const COMMANDS: readonly ((vivarium: Command) => void)[] = [
  addRun,
  addApp,
  addParams,
  addInfo,
  addExport,
  addGenomeCommands,
  addWhy,
  addSweepCommands,
  addReply,
  addScript,
  addServe,
];

function program(): Command {
  const vivarium = new Command('vivarium')
    .description('Runs artificial life worlds. Only `app` opens a window.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(printableLines(text.replace(/^error:/, 'vivarium:'))) })
    .exitOverride();
  for (const add of COMMANDS) add(vivarium);
  return vivarium;
}

/** Returns the exit status. */
export async function main(args: readonly string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, must not end a run before its files are written.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    await program().parseAsync(withScriptArguments(args), { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
    warn(causeOf(error));
    return statusOf(error);
  }
}
