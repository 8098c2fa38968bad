// The followed bot's turns. The reference runs each again in what the kernel saw around it: at once, to count what
// the bot does, and again if the turn is to be told.

import { memoise } from '../../core/memoise.ts';
import { ActivityCounter, type CreatureState, type Execution } from '../activity.ts';
import type { Turn } from '../messages.ts';
import type { GridSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import type { SceneOrgan } from './scene.ts';
import { Surroundings } from './surroundings.ts';
import type { TurnReplay } from './turn-replay.ts';
import { type ObservedTick, type ReadyTurn, resultReader, stepsOf, type TurnWords } from './turn-steps.ts';

/** What a world supplies so that a turn can be repeated and told. */
export interface Replayer extends TurnWords {
  readonly grid: Grid;
  replayFor(setup: GridSetup): TurnReplay;
}

interface RecordedTick extends ObservedTick {
  /** The kernel's record of its surroundings. Null where it was killed before its turn. */
  readonly record: Uint8Array | null;
}

const TURNS_KEPT = 256;

/** Room for a record of each turn that is kept. A new buffer for each would be slow. */
const ringOf = memoise((_: Grid) => new Uint8Array(TURNS_KEPT * L.MOST_SEEN_BYTES));

/** Of the tick that has just run. */
function copyRecord(grid: Grid, tick: number): Uint8Array | null {
  const bytes = grid.get(L.HEADER.SEEN_BYTES);
  if (bytes === 0) return null;
  const record = new Uint8Array(ringOf(grid).buffer, (tick % TURNS_KEPT) * L.MOST_SEEN_BYTES, bytes);
  record.set(grid.bytes.subarray(L.HEADER.SEEN, L.HEADER.SEEN + bytes));
  return record;
}

const keyOf = ({ direction, genome }: NonNullable<Execution['organ']>): string => `${direction}: ${genome.join()}`;

export class Trace {
  readonly counter: ActivityCounter = new ActivityCounter();
  readonly ticks: RecordedTick[] = [];
  private readonly organRuns = new Map<string, number[]>();
  private replay: TurnReplay | undefined;

  constructor(private readonly world: Replayer) {}

  runsOf(organ: Pick<SceneOrgan, 'direction'> & { readonly genome: readonly number[] }): number[] {
    const key = keyOf(organ);
    const runs = this.organRuns.get(key) ?? organ.genome.map(() => 0);
    this.organRuns.set(key, runs);
    return runs;
  }

  /** Call it right after the tick. */
  add({ setup, before, end }: ObservedTick): void {
    const tick = { setup, before, end, record: copyRecord(this.world.grid, setup.tick) };
    if (this.ticks.push(tick) > TURNS_KEPT) this.ticks.shift();
    const turn = this.readyTurn(tick);
    if (!turn) return;
    const readResult = resultReader(turn);
    let { energy } = turn.bot;
    const noteEnergy = (creature: CreatureState): void => {
      energy = creature.energy;
    };
    turn.reference.observer = {
      executed: (execution: Execution, creature: CreatureState): void => {
        this.counter.add(execution, readResult(execution), creature.energy - energy);
        if (execution.organ) this.runsOf(execution.organ)[execution.position]++;
        noteEnergy(creature);
      },
      happened: (_text: string, creature: CreatureState): void => noteEnergy(creature),
      endOfTurn: noteEnergy,
    };
    turn.reference.takeTurnAt(turn.bot.cell);
    this.counter.turns++;
  }

  turnAt(tick: number): Turn | null {
    const recorded = this.ticks.find(({ setup }) => setup.tick === tick);
    if (!recorded) return null;
    const lastStep = recorded.record ? undefined : this.turnAt(tick - 1)?.steps.at(-1);
    return { tick, steps: stepsOf(this.world, recorded, this.readyTurn(recorded), lastStep) };
  }

  private readyTurn({ setup, before, record }: RecordedTick): ReadyTurn | null {
    if (!record) return null;
    const surroundings = new Surroundings(this.world.grid, setup, before, record);
    if (this.replay?.setup.params !== setup.params) this.replay = this.world.replayFor(setup);
    this.replay.beginTurn(surroundings);
    return { reference: this.replay, bot: surroundings.bot };
  }
}
