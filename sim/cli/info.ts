import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { formatCount } from '../core/numbers.ts';
import { counted } from '../core/words.ts';
import { branchNamed } from '../history/branches.ts';
import { checkPages } from '../history/database.ts';
import { lastParams } from '../history/last-params.ts';
import { snapshotsOnPath } from '../history/replay.ts';
import { missingStatistics, verifyHistory } from '../history/verify.ts';
import { WorldFile } from '../history/world-file.ts';
import { BRANCH_OPTION, JSON_OPTION } from './options.ts';
import { formatStat, type JsonOption, print, printable, printJson, table } from './print.ts';
import { barLine, StatusLine } from './status-line.ts';

interface InfoOptions extends JsonOption {
  readonly branch?: string;
}

function describe(file: WorldFile, { json, branch: wanted }: InfoOptions): void {
  checkPages(file);
  const { world, seed, width, height, firstTick, rulesVersion } = file.settings;
  const branch = file.branch(branchNamed(file, wanted));
  const tick = branch.lastTick;
  const line = file.branchPath(branch.id);
  const edits = file.edits(line);
  const params = lastParams(file, branch.id);
  const [row] = file.generationsAt(line, [tick]);
  const stats = Object.fromEntries(file.kind.stats.map(({ name }, index) => [name, row?.[index + 1] ?? null]));
  const snapshots = file.snapshots();
  const branches = file.branches();
  const formatVersion = file.db.pragma('user_version', { simple: true });
  const bytes = statSync(file.path).size;
  const budget = file.budget();
  const diary = file.diary(line).length;
  if (json) {
    const header = { world, seed, tick, firstTick, width, height, params, stats, formatVersion, rulesVersion, bytes };
    const stamped = edits.map((each) => ({ tick: each.tick, ...each.edit }));
    printJson({ ...header, branch: branch.id, branches, edits: stamped, snapshots, budget, diary });
    return;
  }
  const changed = Object.entries(params).filter(([name, value]) => value !== file.kind.params[name].default);
  const named = snapshots.flatMap(({ name, tick: at }) =>
    name === null ? [] : [['', `“${name}” at tick ${formatCount(at)}`]],
  );
  const branchRows = branches.map(({ id, name, parent, forkTick, lastTick }, index) => {
    const left = parent === null ? '' : `, left ${file.branch(parent).name} at ${formatCount(forkTick)}`;
    const mark = id === file.cursor().branch ? ' (last used)' : '';
    return [index === 0 ? 'branches' : '', `${id}: ${name}${mark}${left}, runs to ${formatCount(lastTick)}`];
  });
  const rows = [
    ['world', `${world}, ${width}x${height}, seed ${seed}`],
    ['ticks', `${formatCount(firstTick)} to ${formatCount(tick)}`],
    ['parameters', changed.map(([name, value]) => `${name}=${value}`).join(' ') || 'the defaults'],
    ['edits', String(edits.length)],
    ['diary', counted(diary, 'entry', 'entries')],
    ...branchRows,
    ['snapshots', `${snapshots.length}, ${snapshotsOnPath(file, branch.id).length} of them on ${branch.name}`],
    ...named,
    ['file', `${(bytes / 1e6).toFixed(1)} MB of a budget of ${budget / 1e6}, format version ${formatVersion}`],
    ...Object.entries(stats).map(([name, value]) => [name, value === null ? 'missing' : formatStat(value)]),
  ];
  print(`${file.path}\n${table(rows.map((cells) => cells.map(printable)))}`);
}

function infoCommand(path: string, options: InfoOptions): void {
  WorldFile.read(path, (file) => describe(file, options));
}

function verifyCommand(path: string, { branch }: InfoOptions): void {
  const line = new StatusLine();
  const onProgress = (share: number): void => line.show((seconds) => barLine(share, seconds));
  const { checked, missing } = WorldFile.read(path, (file) => ({
    checked: verifyHistory(
      file,
      { spareCores: 0 },
      { branch: branch === undefined ? undefined : branchNamed(file, branch), onProgress },
    ),
    missing: missingStatistics(file),
  }));
  line.clear();
  print(`${path} is sound: its ${counted(checked, 'stored digest matches', 'stored digests match')} the replay.`);
  if (missing.length > 0) print(`Missing for the ticks that an older Vivarium ran: ${missing.join(', ')}.`);
}

export function addInfo(vivarium: Command): void {
  vivarium
    .command('info')
    .description('say what a world file holds')
    .argument('<file>', 'a world file')
    .option(...BRANCH_OPTION)
    .option(...JSON_OPTION)
    .action(infoCommand);
  vivarium
    .command('verify')
    .description("replay a world file's history, and check each stored digest")
    .argument('<file>', 'a world file')
    .option(BRANCH_OPTION[0], 'check only this branch and its past, by name or number')
    .action(verifyCommand);
}
