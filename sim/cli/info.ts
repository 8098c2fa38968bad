import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { formatCount } from '../core/numbers.ts';
import { checkPages } from '../history/database.ts';
import { lastParams, snapshotsOnLine } from '../history/replay.ts';
import { verifyHistory } from '../history/verify.ts';
import { WorldFile } from '../history/world-file.ts';
import { formatStat, type JsonOption, printable, printJson, table } from './print.ts';

function describe(file: WorldFile, json: boolean): void {
  checkPages(file.db);
  const { world, seed, width, height, firstTick, rulesVersion } = file.settings;
  const branch = file.branch(file.cursor().branch);
  const [tick, line] = [branch.lastTick, file.lineOf(branch.id)];
  const edits = file.edits(line);
  const params = lastParams(file, branch.id);
  const [row = []] = file.generationsAt(line, [tick]);
  const stats = Object.fromEntries(file.kind.stats.map(({ name }, index) => [name, Number(row[index + 1])]));
  const snapshots = file.snapshots();
  const branches = file.branches();
  const formatVersion = file.db.pragma('user_version', { simple: true });
  const bytes = statSync(file.path).size;
  if (json) {
    const header = { world, seed, tick, firstTick, width, height, params, stats, formatVersion, rulesVersion, bytes };
    const stamped = edits.map((each) => ({ tick: each.tick, ...each.edit }));
    printJson({ ...header, branch: branch.id, branches, edits: stamped, snapshots });
    return;
  }
  const changed = Object.entries(params).filter(([name, value]) => value !== file.kind.params[name].default);
  const named = snapshots.flatMap(({ name, tick: at }) =>
    name === null ? [] : [['', `“${name}” at tick ${formatCount(at)}`]],
  );
  const rows = [
    ['world', `${world}, ${width}x${height}, seed ${seed}`],
    ['ticks', `${formatCount(firstTick)} to ${formatCount(tick)}`],
    ['parameters', changed.map(([name, value]) => `${name}=${value}`).join(' ') || 'the defaults'],
    ['edits', String(edits.length)],
    ['branches', branches.map(({ id, name }) => (id === branch.id ? `${name} (current)` : name)).join(', ')],
    ['snapshots', `${snapshots.length}, ${snapshotsOnLine(file, branch.id).length} of them on the current branch`],
    ...named,
    ['file', `${(bytes / 1e6).toFixed(1)} MB, format version ${formatVersion}`],
    ...Object.entries(stats).map(([name, value]) => [name, formatStat(value)]),
  ];
  console.log(`${file.path}\n${table(rows.map((cells) => cells.map(printable)))}`);
}

function infoCommand(path: string, { json = false }: JsonOption): void {
  WorldFile.read(path, (file) => describe(file, json));
}

function verifyCommand(path: string): void {
  const checked = WorldFile.read(path, (file) => verifyHistory(file, { spareCores: 0 }));
  console.log(
    `${path} is sound: its ${checked} stored ${checked === 1 ? 'digest matches' : 'digests match'} the replay.`,
  );
}

export function addInfo(vivarium: Command): void {
  vivarium
    .command('info')
    .description('say what a world file holds')
    .argument('<file>', 'a world file')
    .option('--json', 'print one JSON object')
    .action(infoCommand);
  vivarium
    .command('verify')
    .description("replay a world file's history, and check each stored digest")
    .argument('<file>', 'a world file')
    .action(verifyCommand);
}
