#!/usr/bin/env node
// The `vivarium` command. It must load on an old Node, so it imports the real program only after the check.
import { join } from 'node:path';
import { isNodeNewEnough, runOnNewNode } from '../runtime/hand-over.ts';

const args = process.argv.slice(2);
if (isNodeNewEnough()) {
  const { main } = await import('./main.ts');
  const status = await main(args);
  // A script may have set its own.
  if (status !== 0) process.exitCode = status;
} else {
  try {
    process.exitCode = await runOnNewNode(join(import.meta.dirname, '..'), [import.meta.filename, ...args]);
  } catch (error) {
    console.error(`vivarium: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
