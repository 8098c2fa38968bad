// What a stroke, an undo and `verify` cost in a history with many edits, against one a tenth as long.
import { formatCount } from '../sim/core/numbers.ts';
import { ALL_EDITS } from '../sim/history/branch-path.ts';
import { Simulation } from '../sim/history/simulation.ts';
import { verifyHistory } from '../sim/history/verify.ts';
import { WorldFile } from '../sim/history/world-file.ts';
import { answerPage } from '../sim/host/handlers.ts';
import { Host } from '../sim/host/host.ts';
import { evolved, median, type Paths, ratio, report, scratchFolder } from './support.ts';

const EDITS_PER_TICK = 50;
const TICKS_PER_SNAPSHOT = 20;
const STROKES_PER_ROUND = 10;

/** Strokes alternate between wall and erase, since a stroke that changes nothing is refused. */
const strokeOf = (number: number): unknown => ({ brush: number % 2 ? 'wall' : 'erase', size: 9, path: [[8, 8]] });

function fail(reason: unknown): never {
  throw new Error(String(reason));
}

/** The edits are cheap to apply, so that reading them dominates. All branches fork at the first one's last snapshot. */
function writeHistory(path: string, edits: number, branches: number): string {
  const simulation = Simulation.of(evolved('bots', { size: { width: 16, height: 16 } }, 0));
  simulation.recordTo(path);
  for (let number = 1; number <= edits; number++) {
    simulation.editor.setParams({ sunTop: 14 + (number % 2) });
    if (number % EDITS_PER_TICK === 0) simulation.step();
    if (number % (EDITS_PER_TICK * TICKS_PER_SNAPSHOT) === 0) simulation.saver.snapshot();
  }
  const fork = { ...simulation.position, edits: ALL_EDITS };
  simulation.saver.snapshot({ name: 'Fork', thumbnail: null });
  simulation.step();
  for (let branch = 1; branch < branches; branch++) {
    simulation.playhead.goTo(fork, fail);
    simulation.editor.setParams({ sunTop: 10 });
    simulation.step();
    simulation.saver.snapshot();
  }
  simulation.commit();
  simulation.close();
  return path;
}

async function cpuMsFor(action: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each measurement once in each round. */
async function inTurns(rounds: number, actions: readonly (() => unknown)[]): Promise<number[][]> {
  const results = actions.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, action] of actions.entries()) results[index].push(await cpuMsFor(action));
  return results;
}

/** Makes calls as the window does: after each it asks for the history. */
async function windowOn(host: Host): Promise<(call: string, args?: object) => Promise<void>> {
  let diaryVersion: unknown;
  const ask = async (call: string, args: object): Promise<unknown> =>
    structuredClone(await answerPage(host, call, { sim: host.current?.sim, ...args }));
  const change = async (call: string, args: object = {}): Promise<void> => {
    await ask(call, args);
    ({ diaryVersion } = Object(await ask('history', { diaryVersion })));
  };
  await change('step');
  return change;
}

async function strokes(at: Paths, sizes: readonly number[]): Promise<string[][]> {
  const hosts: Host[] = [];
  for (const edits of sizes) {
    const host = new Host(at(`runs-${edits}`), { toPage() {}, toMain() {}, crash: fail });
    await host.open(writeHistory(at(`strokes-${edits}.vivarium`), edits, 1));
    hosts.push(host);
  }
  const actions = (await Promise.all(hosts.map(windowOn))).flatMap((change) =>
    ['act', 'undo'].map((call) => async (): Promise<void> => {
      for (let count = 0; count < STROKES_PER_ROUND; count++) await change(call, { action: strokeOf(count) });
    }),
  );
  const [stroke, undo, longStroke, longUndo] = await inTurns(11, actions);
  for (const host of hosts) host.close();
  return [
    rowOf('a stroke', stroke, longStroke, STROKES_PER_ROUND),
    rowOf('an undo', undo, longUndo, STROKES_PER_ROUND),
  ];
}

const rowOf = (label: string, small: number[], large: number[], count: number = 1): string[] => [
  label,
  ...[small, large].map((each) => (median(each) / count).toFixed(1)),
  ratio(large, small),
];

export async function manyEdits(): Promise<void> {
  const at = scratchFolder();
  const sizes = [5000, 50_000];
  report([['CPU ms, by edits', ...sizes.map(formatCount), 'ratio'], ...(await strokes(at, sizes))]);
  const verify = (edits: number, branches: number): (() => unknown) => {
    const path = writeHistory(at(`verify-${edits}-${branches}.vivarium`), edits, branches);
    return () => WorldFile.read(path, (file) => verifyHistory(file, 1));
  };
  const [base, moreBranches, moreOfBoth] = await inTurns(3, [verify(5000, 10), verify(5000, 100), verify(50_000, 100)]);
  report([
    ['CPU ms to verify', '5,000 edits, 10 branches', 'larger', 'ratio'],
    rowOf('ten times the branches', base, moreBranches),
    rowOf('ten times the edits and the branches', base, moreOfBoth),
  ]);
}
