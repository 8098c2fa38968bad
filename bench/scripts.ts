// A script's ticks against those of `vivarium run`, with the start-up left out of both.
import { main } from '../sim/cli/main.ts';
import { open } from '../sim/index.ts';
import { median, ratio, report } from './support.ts';

const ROUNDS = 9;
const CASES = [
  { world: 'bots', size: '384x216', ticks: 400 },
  { world: 'wild', size: '192x108', ticks: 500 },
  { world: 'bots', size: '64x48', ticks: 5000 },
  { world: 'life', size: '256x256', ticks: 150_000 },
] as const;

type Runner = (world: string, size: string, ticks: number) => Promise<void>;

const onCommandLine: Runner = async (world, size, ticks) => {
  const { log } = console;
  console.log = (): void => undefined;
  await main(['run', world, '--size', size, '--seed', '1', '--threads', '1', '--ticks', String(ticks), '--json']);
  console.log = log;
};

const inScript: Runner = async (source, size, ticks) => {
  const world = await open(source, { size, seed: 1, threads: 1 });
  world.step(ticks);
  world.digest();
  world.close();
};

async function cpuSecondsFor(action: () => Promise<void>): Promise<number> {
  const start = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export async function scripts(): Promise<void> {
  process.setMaxListeners(0);
  for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);
  const rows: string[][] = [];
  for (const { world, size, ticks } of CASES) {
    const rates: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, run] of [onCommandLine, inScript].entries()) {
        const startUp = await cpuSecondsFor(() => run(world, size, 0));
        rates[index].push(ticks / ((await cpuSecondsFor(() => run(world, size, ticks))) - startUp));
      }
    }
    rows.push([`${world} ${size}`, ...rates.map((each) => median(each).toFixed(0)), ratio(rates[1], rates[0])]);
  }
  report([['Ticks a CPU second', 'vivarium run', 'a script', 'ratio'], ...rows]);
}
