// Every file in Golly's folders of Life and its kin: its populations beside bgolly's, or the cause of its refusal.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../sim/core/errors.ts';
import { createWorld } from '../sim/core/setup.ts';
import type { World } from '../sim/core/world.ts';
import { readSourceFile, readSourceText } from '../sim/files/source-file.ts';
import { ensureProgram } from '../sim/runtime/system-packages.ts';
import { report, scratchFolder } from './support.ts';

/** Where Debian's package puts them. */
const PATTERNS = '/usr/share/golly/Patterns';
const FOLDERS = ['Life', 'Life-Like', 'Generations', 'Non-Totalistic', 'HashLife'];
const TICKS = 60;
const TICKS_BETWEEN_COUNTS = 20;

const OUTCOMES = ['same', 'different', 'outgrown', 'refused'] as const;

const at = scratchFolder();

function ourPopulations(world: World): number[] {
  const populations = [world.stats().population];
  for (let tick = 1; tick <= TICKS && !world.obstacle?.(); tick++) {
    world.step();
    if (tick % TICKS_BETWEEN_COUNTS === 0) populations.push(world.stats().population);
  }
  return populations;
}

/** bgolly reads no zip, and counts LifeHistory's marks as cells, so those are run there as their odd states under Life. */
function gollyPopulations(path: string, rule: string): number[] {
  let text = readSourceText(path);
  const [, head, grid, cells] = text.match(/^(.*?rule = Life)History(\S*)(.*)/s) ?? [];
  if (head) text = `${head.replace(/Life$/, 'B3/S23')}${grid}${cells.replace(/[BD]/g, '.').replace(/[CE]/g, 'A')}`;
  const isCopied = head || path.endsWith('.zip');
  if (isCopied) writeFileSync(at('copy.rle'), text);
  const algorithm = rule.includes('/C') ? 'Generations' : text.startsWith('[M2]') ? 'HashLife' : 'QuickLife';
  const first = Number(text.match(/^#(?:CXRLE.*Gen=|G )(\d+)/m)?.[1] ?? 0);
  const args = ['-a', algorithm, '-i', TICKS_BETWEEN_COUNTS, '-m', first + TICKS, isCopied ? at('copy.rle') : path];
  const output = execFileSync('bgolly', args.map(String), { encoding: 'utf8', stdio: 'pipe' });
  const lines = [...output.replaceAll(',', '').matchAll(/^(\d+): (\d+)/gm)];
  // On a bounded grid it prints every generation.
  return lines
    .filter(([, tick]) => (Number(tick) - first) % TICKS_BETWEEN_COUNTS === 0)
    .map(([, , cells]) => Number(cells));
}

function outcomeOf(path: string): (typeof OUTCOMES)[number] {
  let world: World;
  try {
    world = createWorld(readSourceFile(path), {}, 1);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(error.message.replace(`${PATTERNS}/`, ''));
    return 'refused';
  }
  const ours = String(ourPopulations(world));
  const its = String(gollyPopulations(path, String(world.setup.params.rule)));
  world.dispose();
  if (ours === its) return 'same';
  if (world.setup.tick < TICKS && its.startsWith(`${ours},`)) {
    console.log(`${path}: reaches the size limit at tick ${world.setup.tick}`);
    return 'outgrown';
  }
  console.log(`${path}: ${ours}, but in Golly ${its}`);
  process.exitCode = 1;
  return 'different';
}

export function gollyFolders(): void {
  ensureProgram('bgolly', ['golly']);
  const rows = FOLDERS.map((folder) => {
    const outcomes = globSync('**/*', { cwd: join(PATTERNS, folder), absolute: true })
      .sort()
      .map(outcomeOf);
    const counts = OUTCOMES.map((kind) => outcomes.filter((each) => each === kind).length);
    return [folder, outcomes.length, ...counts].map(String);
  });
  report([['folder', 'files', ...OUTCOMES], ...rows]);
}
