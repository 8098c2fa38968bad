// The followed bot's turns, told command by command. The reference runs each again in what the kernel saw around it.

import type { Point } from '../../core/world.ts';
import {
  ActivityCounter,
  type CommandResult,
  type CreatureState,
  type Execution,
  narrate,
  resultOf,
} from '../activity.ts';
import { COMPASS, GENES } from '../genome.ts';
import type { OrganRoleSpec } from '../instruction-set.ts';
import { GLIMPSE_REACH, type Look, type Turn, type TurnStep } from '../messages.ts';
import { type GridSetup, STEP_X, STEP_Y } from './geometry.ts';
import { headLook } from './looks.ts';
import type { Death } from './messages.ts';
import type { GridReference } from './reference.ts';
import type { SceneBot, SceneOrgan } from './scene.ts';
import type { Surroundings } from './surroundings.ts';

/** A reference in which only the surroundings are known. */
export interface TurnReplay extends GridReference {
  /** Forgets the last turn. */
  beginTurn(surroundings: Surroundings): void;
}

/** What a world supplies so that a turn can be repeated and told. */
export interface Replayer {
  replayFor(setup: GridSetup): TurnReplay;
  /** What others did to change the bot's energy by this much, after "it was". */
  changeByOthers(bot: SceneBot, change: number): string;
  /** How organs are lost to others, after "an organ was". */
  readonly organLoss: string;
}

const TURNS_KEPT = 256;
const GLIMPSE_SIDE = 2 * GLIMPSE_REACH + 1;
const GLIMPSE_MIDDLE = Math.floor((GLIMPSE_SIDE * GLIMPSE_SIDE) / 2);
const GLIMPSE_OFFSETS: readonly Point[] = Array.from({ length: GLIMPSE_SIDE * GLIMPSE_SIDE }, (_, index) => ({
  x: (index % GLIMPSE_SIDE) - GLIMPSE_REACH,
  y: Math.floor(index / GLIMPSE_SIDE) - GLIMPSE_REACH,
}));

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

type Glimpse = Pick<TurnStep, 'glimpse' | 'looks'>;

function lookAt(reference: GridReference, head: number, { x, y }: Point): Look | null {
  const { instructions } = reference;
  const thing = reference.thingFrom(head, x, y);
  if (thing?.is === 'organ') return { shape: instructions.organs?.roleOf(thing.genome) ?? '' };
  return thing?.is === 'bot' ? headLook(instructions, thing.genome, thing.own) : null;
}

function glimpseFrom(reference: GridReference, head: number): Glimpse {
  const glimpse = GLIMPSE_OFFSETS.map(({ x, y }) => reference.sightFrom(head, x, y));
  if (!reference.instructions.tradeOf) return { glimpse };
  return { glimpse, looks: GLIMPSE_OFFSETS.map((offset) => lookAt(reference, head, offset)) };
}

/** A small action changes nothing but which way the bot faces. */
function glimpseAfter({ command }: CommandResult, reference: GridReference, head: number, before: Glimpse): Glimpse {
  if (command.action !== 'small') return glimpseFrom(reference, head);
  const { glimpse, looks } = before;
  return looks ? { glimpse, looks: looks.with(GLIMPSE_MIDDLE, lookAt(reference, head, { x: 0, y: 0 })) } : { glimpse };
}

const facingIn = (seen: Partial<Glimpse> | undefined): number | undefined => seen?.looks?.[GLIMPSE_MIDDLE]?.facing;

/** As in "Its 5 leaves bask.", for organs that have no programs and all do the same. */
function ofAlikeOrgans(count: number, { noun, plural }: OrganRoleSpec, { command }: CommandResult): string {
  return count === 1 ? `Its ${noun.replace(/^an? /, '')} ${command.habit}.` : `Its ${count} ${plural} ${command.verb}.`;
}

const keyOf = ({ direction, genome }: NonNullable<Execution['organ']>): string => `${direction}: ${genome.join()}`;

/** A tick as the followed bot lived it. */
export interface ObservedTick {
  /** As the tick began. */
  readonly setup: GridSetup;
  readonly before: SceneBot;
  /** Null where it was killed before its turn. */
  readonly surroundings: Surroundings | null;
  /** Its energy as the tick ended, or how it died. */
  readonly end: number | Exclude<Death, 'erased'>;
}

export class Trace {
  readonly counter: ActivityCounter = new ActivityCounter();
  readonly turns: Turn[] = [];
  private readonly organRuns = new Map<string, number[]>();
  private replay: TurnReplay | undefined;

  runsOf(organ: Pick<SceneOrgan, 'direction'> & { readonly genome: readonly number[] }): number[] {
    const key = keyOf(organ);
    const runs = this.organRuns.get(key) ?? organ.genome.map(() => 0);
    this.organRuns.set(key, runs);
    return runs;
  }

  add(world: Replayer, { setup, before, surroundings, end }: ObservedTick): void {
    const steps: TurnStep[] = [];
    const energySoFar = (): number => steps.at(-1)?.energy ?? before.energy;
    const note = (text: string, energy: number, details: Partial<TurnStep> = {}, seen?: Glimpse): void => {
      const { organ = null, position = null, command = null, target = null } = details;
      const { glimpse = [], looks } = seen ?? steps.at(-1) ?? this.turns.at(-1)?.steps.at(-1) ?? {};
      steps.push({ text, organ, position, command, energy, change: energy - energySoFar(), glimpse, looks, target });
    };

    if (surroundings) {
      const { bot } = surroundings;
      if (this.replay?.setup.params !== setup.params) this.replay = world.replayFor(setup);
      const reference = this.replay;
      reference.beginTurn(surroundings);
      const head = bot.cell;
      const lostOrgans = before.organs.length - bot.organCount;
      const harm =
        lostOrgans > 0
          ? `${lostOrgans > 1 ? 'organs were' : 'an organ was'} ${world.organLoss}`
          : `it was ${world.changeByOthers(before, bot.energy - before.energy)}`;
      const isHarmed = lostOrgans > 0 || bot.energy !== before.energy;
      note(
        isHarmed ? `Its turn begins, after ${harm}.` : 'Its turn begins.',
        bot.energy,
        {},
        glimpseFrom(reference, head),
      );
      const trade = reference.instructions.tradeOf?.(bot.genome);
      const roleOf = (genes: readonly number[]): OrganRoleSpec | undefined => {
        const { organs } = reference.instructions;
        return organs?.isToldByRole ? organs.roles[organs.roleOf(genes)] : undefined;
      };
      let organsTold = 0;
      reference.observer = {
        executed: (execution: Execution, { cell, energy }: CreatureState): void => {
          const result = trade ? resultOf(trade.instructions, execution) : reference.resultOf(execution);
          const change = energy - energySoFar();
          const context = { params: setup.params, energy: energySoFar(), energyChange: change };
          this.counter.add(execution, result, change);
          if (execution.organ) this.runsOf(execution.organ)[execution.position]++;
          const role = execution.organ && roleOf(execution.organ.genome);
          if (execution.organ && role && result) {
            if (organsTold > 0) steps.pop();
            const details = { organ: execution.organ.direction, command: result.command.name };
            note(ofAlikeOrgans(++organsTold, role, result), energy, details);
            return;
          }
          const actor = execution.organ ? `Its ${COMPASS[execution.organ.direction]} organ` : 'It';
          const grown = roleOf([bot.genome[(execution.position + 1) % GENES]])?.noun;
          const seen = result ? glimpseAfter(result, reference, cell, steps[steps.length - 1]) : undefined;
          const facing = facingIn(seen);
          const turned =
            facing === undefined || facing === facingIn(steps.at(-1)) ? '' : ` It now faces ${COMPASS[facing]}.`;
          const details = {
            organ: execution.organ?.direction ?? null,
            position: execution.position,
            command: result?.command.name ?? null,
            target: targetOf(execution, result),
          };
          note(`${actor} ${narrate(execution, result, context, grown)}.${turned}`, energy, details, seen);
        },
        happened: (text: string, { energy }: CreatureState): void => note(text, energy),
        endOfTurn: ({ energy }: CreatureState): void => note('It pays its upkeep, and ages.', Math.max(0, energy)),
      };
      reference.takeTurnAt(head);
      this.counter.turns++;
    }

    if (typeof end === 'string') note(LAST_WORDS[end], 0);
    else if (end !== energySoFar())
      note(`It is ${world.changeByOthers(before, end - energySoFar())} after its turn.`, end);
    this.turns.push({ tick: setup.tick, steps });
    if (this.turns.length > TURNS_KEPT) this.turns.shift();
  }
}
