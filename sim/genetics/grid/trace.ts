// The followed bot's turns, told command by command. The reference runs each again in what the kernel saw around it.

import { ActivityCounter, type CommandResult, type CreatureState, type Execution, narrate } from '../activity.ts';
import { COMPASS } from '../genome.ts';
import { GLIMPSE_REACH, type Sight, type Turn, type TurnStep } from '../messages.ts';
import { type GridSetup, STEP_X, STEP_Y } from './geometry.ts';
import type { Death } from './messages.ts';
import type { GridReference } from './reference.ts';
import type { GridScene, SceneBot, SceneOrgan } from './scene.ts';

/** What a world supplies so that a turn can be repeated and told. */
export interface Replayer {
  /** A reference in which only the cells of the patch are known. */
  referenceFor(setup: GridSetup, patch: GridScene): GridReference;
  /** What others did to change the bot's energy by this much, after "it was". */
  changeByOthers(bot: SceneBot, change: number): string;
  /** How organs are lost to others, after "an organ was". */
  readonly organLoss: string;
}

const TURNS_KEPT = 256;
const GLIMPSE_SIDE = 2 * GLIMPSE_REACH + 1;

const LAST_WORDS: Readonly<Record<Exclude<Death, 'erased'>, string>> = {
  starved: 'It dies: its energy has run out.',
  'old age': 'It dies of old age.',
  eaten: 'It dies: a bite took all that it had left.',
  overgrown: 'It dies: a bud has grown over it.',
};

/** The cell of the glimpse that a command was aimed at. */
function targetOf({ organ, aim }: Execution, result: CommandResult | null): number | null {
  if (!result || aim === null || result.outcome.hasNoTarget) return null;
  const along = (steps: readonly number[]): number => GLIMPSE_REACH + steps[aim] + (organ ? steps[organ.direction] : 0);
  return along(STEP_Y) * GLIMPSE_SIDE + along(STEP_X);
}

function glimpseFrom(reference: GridReference, head: number): Sight[] {
  return Array.from({ length: GLIMPSE_SIDE * GLIMPSE_SIDE }, (_, index) =>
    reference.sightFrom(head, (index % GLIMPSE_SIDE) - GLIMPSE_REACH, Math.floor(index / GLIMPSE_SIDE) - GLIMPSE_REACH),
  );
}

const keyOf = ({ direction, genome }: NonNullable<Execution['organ']>): string => `${direction}: ${genome.join()}`;

/** A tick as the followed bot lived it. */
export interface ObservedTick {
  /** As the tick began. */
  readonly setup: GridSetup;
  readonly before: SceneBot;
  /** Null where it was killed before its turn. */
  readonly surroundings: GridScene | null;
  /** Its energy as the tick ended, or how it died. */
  readonly end: number | Exclude<Death, 'erased'>;
}

export class Trace {
  readonly counter: ActivityCounter = new ActivityCounter();
  readonly turns: Turn[] = [];
  private readonly organRuns = new Map<string, number[]>();

  runsOf(organ: Pick<SceneOrgan, 'direction'> & { readonly genome: readonly number[] }): number[] {
    const runs = this.organRuns.get(keyOf(organ)) ?? organ.genome.map(() => 0);
    this.organRuns.set(keyOf(organ), runs);
    return runs;
  }

  add(world: Replayer, { setup, before, surroundings, end }: ObservedTick): void {
    const steps: TurnStep[] = [];
    const energySoFar = (): number => steps.at(-1)?.energy ?? before.energy;
    const note = (text: string, energy: number, details: Partial<TurnStep> = {}): void => {
      const glimpse = (steps.at(-1) ?? this.turns.at(-1)?.steps.at(-1))?.glimpse ?? [];
      const change = energy - energySoFar();
      steps.push({
        text,
        organ: null,
        position: null,
        command: null,
        energy,
        change,
        glimpse,
        target: null,
        ...details,
      });
    };

    const bot = surroundings?.bots.find(({ x, y }) => x === before.x && y === before.y);
    if (surroundings && bot) {
      const reference = world.referenceFor(setup, surroundings);
      const head = bot.y * setup.width + bot.x;
      const lostOrgans = before.organs.length - bot.organs.length;
      const harm =
        lostOrgans > 0
          ? `${lostOrgans > 1 ? 'organs were' : 'an organ was'} ${world.organLoss}`
          : `it was ${world.changeByOthers(bot, bot.energy - before.energy)}`;
      const isHarmed = lostOrgans > 0 || bot.energy !== before.energy;
      note(isHarmed ? `Its turn begins, after ${harm}.` : 'Its turn begins.', bot.energy, {
        glimpse: glimpseFrom(reference, head),
      });
      reference.observer = {
        executed: (execution: Execution, { cell, energy }: CreatureState): void => {
          const result = reference.resultOf(execution);
          const change = energy - energySoFar();
          const context = { params: setup.params, energy: energySoFar(), energyChange: change };
          this.counter.add(execution, result, change);
          if (execution.organ) this.runsOf(execution.organ)[execution.position]++;
          const actor = execution.organ ? `Its ${COMPASS[execution.organ.direction]} organ` : 'It';
          note(`${actor} ${narrate(execution, result, context)}.`, energy, {
            organ: execution.organ?.direction ?? null,
            position: execution.position,
            command: result?.command.name ?? null,
            target: targetOf(execution, result),
            ...(result && { glimpse: glimpseFrom(reference, cell) }),
          });
        },
        happened: (text: string, { energy }: CreatureState): void => note(text, energy),
        endOfTurn: ({ energy }: CreatureState): void => note('It pays its upkeep, and ages.', Math.max(0, energy)),
      };
      reference.takeTurnAt(head);
      this.counter.turns++;
    }

    if (typeof end === 'string') note(LAST_WORDS[end], 0);
    else if (end !== energySoFar())
      note(`It is ${world.changeByOthers(bot ?? before, end - energySoFar())} after its turn.`, end);
    this.turns.push({ tick: setup.tick, steps });
    if (this.turns.length > TURNS_KEPT) this.turns.shift();
  }
}
