import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { IS_WINDOWS, vivariumJson } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { planFile, SMALL } from './support.ts';

// The Windows trial goes on to run such a script on Linux.
it.runIf(IS_WINDOWS)('writes a Slurm script on Windows that names none of its paths', () => {
  const at = scratchFolder();
  const { script } = vivariumJson('sweep', planFile(at('plan.json'), SMALL), '--out', at('100% out'), '--slurm');
  const text = readFileSync(script, 'utf8');
  expect(text).toContain('exec vivarium "$@"');
  expect(text).not.toContain(basename(at()));
  expect(text).not.toContain('\r');
});
