// The followed bot's turns, told command by command. The reference runs each again in what the kernel saw around it.
import { type BotsSetup, STEP_X, STEP_Y } from './geometry.ts';
import { COMPASS, type Death, GLIMPSE_REACH, type Sight, type Turn, type TurnStep } from './messages.ts';
import { ReferenceBots } from './reference.ts';
import type { BotsScene, SceneBot, SceneOrgan } from './scene.ts';
import { Counter, DeedReader, type Reading } from './tally.ts';
import type { BotState, Deed } from './watching.ts';

const TURNS_KEPT = 256;
const GLIMPSE_SIDE = 2 * GLIMPSE_REACH + 1;

/** By command and outcome. The direction takes the place of the @. */
const TELLINGS: Readonly<Record<string, string>> = {
  'rest done': 'rests',
  'boost done': 'adds action points',
  'photosynthesise done': 'basks',
  'look empty': 'looks @, and sees an empty cell',
  'look stranger': 'looks @, and sees a stranger',
  'look kin': 'looks @, and sees kin',
  'look food': 'looks @, and sees food',
  'look self': 'looks @, and sees its own organ',
  'look wall': 'looks @, and sees a wall',
  'move blocked': 'tries to move @, and is blocked',
  'move moved': 'moves @',
  'bite nothing': 'bites @, at nothing',
  'bite bot': 'bites a bot to the @',
  'bite food': 'eats the food to the @',
  'bite self': 'bites @, into its own body, and absorbs an organ',
  'grow grown': 'grows an organ to the @',
  'breed born': 'has a child to the @',
};

const LAST_WORDS: Readonly<Record<Exclude<Death, 'erased'>, string>> = {
  starved: 'It dies: its energy has run out.',
  'old age': 'It dies of old age.',
  eaten: 'It dies: a bite took all that it had left.',
};

function tell(deed: Deed, reading: Reading | null, { params }: BotsSetup, before: number, change: number): string {
  if (!reading) return `jumps ${deed.advance} ahead`;
  const name = `${reading.command.name} ${reading.outcome}`;
  if (name === 'breed failed') {
    const needed = 2 * params.birthCost;
    return `tries to breed, but ${before < needed ? `needs ${needed} energy` : 'has no room'}`;
  }
  if (name === 'grow failed') {
    if (params.organs === 'none') return 'tries to grow an organ, but this world has none';
    return `tries to grow an organ, but ${before <= params.organCost ? 'is too weak' : 'has no room'}`;
  }
  if (name === 'photosynthesise done' && change === 0) {
    return before >= params.maxEnergy ? 'basks, but gains nothing more' : 'basks, but finds no light';
  }
  return TELLINGS[name].replace('@', COMPASS[deed.direction]);
}

/** The cell of the glimpse after a deed that the deed was aimed at. */
function targetOf({ organ, direction }: Deed, reading: Reading | null): number | null {
  if (!reading || reading.command.outcomes.length === 1 || ['failed', 'moved'].includes(reading.outcome)) return null;
  const along = (steps: readonly number[]): number =>
    GLIMPSE_REACH + steps[direction] + (organ ? steps[organ.direction] : 0);
  return along(STEP_Y) * GLIMPSE_SIDE + along(STEP_X);
}

function glimpseFrom(reference: ReferenceBots, head: number): Sight[] {
  return Array.from({ length: GLIMPSE_SIDE * GLIMPSE_SIDE }, (_, index) =>
    reference.sightFrom(head, (index % GLIMPSE_SIDE) - GLIMPSE_REACH, Math.floor(index / GLIMPSE_SIDE) - GLIMPSE_REACH),
  );
}

const keyOf = ({ direction, genome }: NonNullable<Deed['organ']>): string => `${direction}: ${genome.join()}`;

/** A tick as the followed bot lived it. */
export interface Witnessed {
  /** As the tick began. */
  readonly setup: BotsSetup;
  readonly before: SceneBot;
  /** Null where it was killed before its turn. */
  readonly surroundings: Omit<BotsScene, 'founders'> | null;
  /** Its energy as the tick ended, or how it died. */
  readonly end: number | Exclude<Death, 'erased'>;
}

export class Trace {
  readonly tally: Counter = new Counter();
  readonly turns: Turn[] = [];
  private readonly organRuns = new Map<string, number[]>();

  runsOf(organ: Pick<SceneOrgan, 'direction'> & { readonly genome: readonly number[] }): number[] {
    const runs = this.organRuns.get(keyOf(organ)) ?? organ.genome.map(() => 0);
    this.organRuns.set(keyOf(organ), runs);
    return runs;
  }

  add({ setup, before, surroundings, end }: Witnessed): void {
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

    const bot = surroundings?.bots?.find(({ x, y }) => x === before.x && y === before.y);
    if (surroundings && bot) {
      const [reference, reader] = [new ReferenceBots(setup, surroundings, true), new DeedReader(setup.params)];
      const head = bot.y * setup.width + bot.x;
      const lostOrgans = before.organs.length - bot.organs.length;
      const harm = lostOrgans > 0 ? `${lostOrgans > 1 ? 'organs were' : 'an organ was'} bitten off` : 'it was bitten';
      const isHarmed = lostOrgans > 0 || bot.energy < before.energy;
      note(isHarmed ? `Its turn begins, after ${harm}.` : 'Its turn begins.', bot.energy, {
        glimpse: glimpseFrom(reference, head),
      });
      reference.watcher = {
        deed: (deed: Deed, { cell, energy }: BotState): void => {
          const [reading, change] = [reader.read(deed), energy - energySoFar()];
          this.tally.add(deed, reading, change);
          if (deed.organ) this.runsOf(deed.organ)[deed.position]++;
          const actor = deed.organ ? `Its ${COMPASS[deed.organ.direction]} organ` : 'It';
          note(`${actor} ${tell(deed, reading, setup, energySoFar(), change)}.`, energy, {
            organ: deed.organ?.direction ?? null,
            position: deed.position,
            command: reading?.command.name ?? null,
            target: targetOf(deed, reading),
            ...(reading && { glimpse: glimpseFrom(reference, cell) }),
          });
        },
        endOfTurn: ({ energy }: BotState): void => note('It pays its upkeep, and ages.', Math.max(0, energy)),
      };
      reference.takeTurnAt(head);
      this.tally.turns++;
    }

    if (typeof end === 'string') note(LAST_WORDS[end], 0);
    else if (end < energySoFar()) note('It is bitten after its turn.', end);
    this.turns.push({ tick: setup.tick, steps });
    if (this.turns.length > TURNS_KEPT) this.turns.shift();
  }
}
