// A turn of the followed bot, told command by command.

import type { Point } from '../../core/world.ts';
import { type CommandResult, type CreatureState, type Execution, narrate, resultOf } from '../activity.ts';
import { COMPASS, GENES } from '../genome.ts';
import type { OrganRoleSpec } from '../instruction-set.ts';
import { type CellLook, GLIMPSE_REACH, type TurnStep } from '../messages.ts';
import { type GridSetup, STEP_X, STEP_Y } from './geometry.ts';
import { headLook } from './looks.ts';
import type { Death } from './messages.ts';
import type { Bot, GridReference } from './reference.ts';
import type { SceneBot } from './scene.ts';

/** The words that a world supplies. */
export interface TurnWords {
  /** What others did to change the bot's energy by this much, after "it was". */
  changeByOthers(bot: SceneBot, change: number): string;
  /** How organs are lost to others, after "an organ was". */
  readonly organLoss: string;
}

/** A tick as the followed bot lived it. */
export interface ObservedTick {
  /** As the tick began. */
  readonly setup: GridSetup;
  readonly before: SceneBot;
  /** Its energy as the tick ended, or how it died. */
  readonly end: number | Exclude<Death, 'erased'>;
}

/** A reference in which a bot is about to take its turn. */
export interface ReadyTurn {
  readonly reference: GridReference;
  readonly bot: Bot;
}

/** Reads what the bot runs by the commands of its trade, where it has one. */
export function resultReader({ reference, bot }: ReadyTurn): (execution: Execution) => CommandResult | null {
  const trade = reference.instructions.tradeOf?.(bot.genome);
  return (execution) => (trade ? resultOf(trade.instructions, execution) : reference.resultOf(execution));
}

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

function lookAt(reference: GridReference, head: number, { x, y }: Point): CellLook | null {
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

const facingIn = (seen: Partial<Glimpse> | undefined): number | undefined => seen?.looks?.[GLIMPSE_MIDDLE]?.facing;

/** As in "Its 5 leaves bask.", for organs that have no programs and all do the same. */
function ofAlikeOrgans(count: number, { noun, plural }: OrganRoleSpec, { command }: CommandResult): string {
  return count === 1 ? `Its ${noun.replace(/^an? /, '')} ${command.habit}.` : `Its ${count} ${plural} ${command.verb}.`;
}

/** A bot that was killed before its turn has none, and is shown as in `lastStep`, of the tick before. */
export function stepsOf(
  world: TurnWords,
  { setup, before, end }: ObservedTick,
  turn: ReadyTurn | null,
  lastStep?: TurnStep,
): TurnStep[] {
  const steps: TurnStep[] = [];
  const energySoFar = (): number => steps.at(-1)?.energy ?? before.energy;
  const note = (text: string, energy: number, details: Partial<TurnStep> = {}): void => {
    const { glimpse = [], looks } = steps.at(-1) ?? lastStep ?? {};
    const change = energy - energySoFar();
    const seen = { glimpse, ...(looks && { looks }) };
    steps.push({ text, organ: null, position: null, command: null, energy, change, target: null, ...seen, ...details });
  };

  if (turn) {
    const { reference, bot } = turn;
    const lostOrgans = before.organs.length - bot.organCount;
    const harm =
      lostOrgans > 0
        ? `${lostOrgans > 1 ? 'organs were' : 'an organ was'} ${world.organLoss}`
        : `it was ${world.changeByOthers(before, bot.energy - before.energy)}`;
    const isHarmed = lostOrgans > 0 || bot.energy !== before.energy;
    note(
      isHarmed ? `Its turn begins, after ${harm}.` : 'Its turn begins.',
      bot.energy,
      glimpseFrom(reference, bot.cell),
    );
    const readResult = resultReader(turn);
    const roleOf = (genes: readonly number[]): OrganRoleSpec | undefined => {
      const { organs } = reference.instructions;
      return organs?.isToldByRole ? organs.roles[organs.roleOf(genes)] : undefined;
    };
    let organsTold = 0;
    reference.observer = {
      executed: (execution: Execution, { cell, energy }: CreatureState): void => {
        const result = readResult(execution);
        const context = { params: setup.params, energy: energySoFar(), energyChange: energy - energySoFar() };
        const role = execution.organ && roleOf(execution.organ.genome);
        if (execution.organ && role && result) {
          if (organsTold > 0) steps.pop();
          const details = { organ: execution.organ.direction, command: result.command.name };
          note(ofAlikeOrgans(++organsTold, role, result), energy, details);
          return;
        }
        const actor = execution.organ ? `Its ${COMPASS[execution.organ.direction]} organ` : 'It';
        const grown = roleOf([bot.genome[(execution.position + 1) % GENES]])?.noun;
        const seen = glimpseFrom(reference, cell);
        const facing = facingIn(seen);
        const turned =
          facing === undefined || facing === facingIn(steps.at(-1)) ? '' : ` It now faces ${COMPASS[facing]}.`;
        note(`${actor} ${narrate(execution, result, context, grown)}.${turned}`, energy, {
          organ: execution.organ?.direction ?? null,
          position: execution.position,
          command: result?.command.name ?? null,
          target: targetOf(execution, result),
          ...seen,
        });
      },
      happened: (text: string, { energy }: CreatureState): void => note(text, energy),
      endOfTurn: ({ energy }: CreatureState): void => note('It pays its upkeep, and ages.', Math.max(0, energy)),
    };
    reference.takeTurnAt(bot.cell);
  }

  if (typeof end === 'string') note(LAST_WORDS[end], 0);
  else if (end !== energySoFar())
    note(`It is ${world.changeByOthers(before, end - energySoFar())} after its turn.`, end);
  return steps;
}
