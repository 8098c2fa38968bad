// The rules written plainly, an object to each bot, to be checked against docs/bots.md by eye.
// It is the engine's oracle and the benchmark's yardstick, so it is never tuned.

import { completeLayers, type Layers } from '../../core/layers.ts';
import { draw, happens, oddsOf, streamOf } from '../../core/random.ts';
import type { Point } from '../../core/world.ts';
import type { Observer } from '../../genetics/activity.ts';
import type { Command, InstructionSet } from '../../genetics/instruction-set.ts';
import type { Sight } from '../../genetics/messages.ts';
import { Advance, type BotCommandName, Gene, OrganGene } from './commands.ts';
import { type EnergyBudget, emptyBudget } from './energy-budget.ts';
import { type BotsSetup, isDay, modulo, onGrid, STEP_X, STEP_Y, sunInRow } from './geometry.ts';
import { botInstructions, organInstructions } from './instructions.ts';
import { BOTS_LAYERS } from './layers.ts';
import { type BotsParams, capPerOrgan, organLength } from './params.ts';
import * as rules from './rules.ts';
import type { BotsScene, SceneBot, SceneFood } from './scene.ts';
import { type BotsStats, noEvents } from './stats.ts';
import { turnOrder } from './turn-order.ts';

interface Bot {
  readonly is: 'bot';
  cell: number;
  energy: number;
  age: number;
  pointer: number;
  readonly genome: Uint8Array;
  /** By direction. */
  readonly organs: (Organ | null)[];
  organCount: number;
  alive: boolean;
}

interface Organ {
  readonly is: 'organ';
  readonly bot: Bot;
  readonly direction: number;
  pointer: number;
  readonly genome: readonly number[];
}

interface Food {
  readonly is: 'food';
  readonly energy: number;
  age: number;
}

type Thing = Bot | Organ | Food | { readonly is: 'wall' };

const WALL: Thing = { is: 'wall' };
const OFF_GRID = -1;

/** Indexed by the kind of a simple organ: muscle, leaf, spike. */
const SIMPLE_ORGAN_COMMANDS: readonly number[] = [OrganGene.boost, OrganGene.photosynthesise, OrganGene.rest];

const byGene = ({ commands }: InstructionSet): ReadonlyMap<number, Command> =>
  new Map(commands.map((command) => [command.gene, command]));

const organsOf = (bot: Bot): Organ[] => bot.organs.filter((organ) => organ !== null);

export class ReferenceBots {
  readonly layers: Layers;
  private readonly cells: (Thing | null)[];
  private events: ReturnType<typeof noEvents> = noEvents();
  private botCommands: ReadonlyMap<number, Command>;
  private organCommands: ReadonlyMap<number, Command>;
  private lastPlace = 0;
  budget: EnergyBudget = emptyBudget();
  observer: Observer | null = null;

  /** With `isPatch`, only a few cells of the grid are known, and only `takeTurnAt` may be called. */
  constructor(
    public setup: BotsSetup,
    { bots, food, walls, layers }: Omit<BotsScene, 'founders'>,
    isPatch: boolean = false,
  ) {
    this.layers = completeLayers(BOTS_LAYERS, setup, layers);
    this.botCommands = byGene(botInstructions(setup.params));
    this.organCommands = byGene(organInstructions(setup.params));
    this.cells = isPatch ? [] : new Array<Thing | null>(setup.width * setup.height).fill(null);
    const cellAt = ({ x, y }: Point): number => y * setup.width + x;
    for (const wall of walls) this.cells[cellAt(wall)] = WALL;
    for (const each of food) this.cells[cellAt(each)] = { is: 'food', energy: each.energy, age: each.age };
    for (const each of bots ?? []) {
      const bot = Object.assign(this.addBot(cellAt(each), each.energy, Uint8Array.from(each.genome)), {
        age: each.age,
        pointer: each.pointer,
      });
      for (const organ of each.organs) this.addOrgan(bot, organ.direction, organ.genome).pointer = organ.pointer;
    }
  }

  private get params(): BotsParams {
    return this.setup.params;
  }

  setParams(params: BotsParams): void {
    this.setup = { ...this.setup, params };
    this.botCommands = byGene(botInstructions(params));
    this.organCommands = byGene(organInstructions(params));
    for (const bot of this.bots()) this.cutToCap(bot);
  }

  /** Returns the number of turns. */
  step(): number {
    this.events = noEvents();
    this.budget = emptyBudget();
    this.rotAndRain();
    let turns = 0;
    for (const bot of this.botsInTurnOrder()) {
      if (!bot.alive) continue;
      this.takeTurn(bot);
      turns++;
    }
    this.setup = { ...this.setup, tick: this.setup.tick + 1 };
    return turns;
  }

  takeTurnAt(cell: number): void {
    const thing = this.thingAt(cell);
    if (thing?.is === 'bot') this.takeTurn(thing);
  }

  /** How the bot at `head` would see the cell at this offset from it. */
  sightFrom(head: number, across: number, down: number): Sight {
    const { x, y } = this.pointOf(head);
    const place = onGrid(this.setup, x + across, y + down);
    const thing = place ? this.thingAt(place.y * this.setup.width + place.x) : WALL;
    if (thing?.is !== 'bot' && thing?.is !== 'organ') return thing?.is ?? 'empty';
    const bot = this.cells[head] as Bot;
    const other = thing.is === 'organ' ? thing.bot : thing;
    const who = other === bot ? 'own' : this.isKin(bot, other) ? 'kin' : 'stranger';
    return `${who} ${thing.is === 'bot' ? 'head' : 'organ'}`;
  }

  stats(): BotsStats {
    const bots = this.bots();
    return {
      population: bots.length,
      organBearers: bots.filter((bot) => bot.organCount > 0).length,
      genotypes: new Set(bots.map((bot) => bot.genome.join())).size,
      foodCells: this.cells.filter((thing) => thing?.is === 'food').length,
      ...this.events,
    };
  }

  contents(): { bots: SceneBot[]; food: SceneFood[]; walls: Point[] } {
    const lists: ReturnType<ReferenceBots['contents']> = { bots: [], food: [], walls: [] };
    this.cells.forEach((thing, cell) => {
      const place = this.pointOf(cell);
      if (thing?.is === 'wall') lists.walls.push(place);
      if (thing?.is === 'food') lists.food.push({ ...place, energy: thing.energy, age: thing.age });
      if (thing?.is !== 'bot') return;
      const organs = organsOf(thing).map(({ direction, pointer, genome }) => ({
        direction,
        pointer,
        genome: [...genome],
      }));
      const { energy, age, pointer, genome } = thing;
      lists.bots.push({ ...place, energy, age, pointer, genome: [...genome], organs });
    });
    return lists;
  }

  private bots(): Bot[] {
    return this.cells.filter((thing) => thing?.is === 'bot');
  }

  private pointOf(cell: number): Point {
    return { x: cell % this.setup.width, y: Math.floor(cell / this.setup.width) };
  }

  private beside(cell: number, direction: number): number {
    const { width, height, params } = this.setup;
    let x = (cell % width) + STEP_X[direction];
    let y = Math.floor(cell / width) + STEP_Y[direction];
    if (x < 0 || x >= width) {
      if (params.edges === 'box') return OFF_GRID;
      x = modulo(x, width);
    }
    if (y < 0 || y >= height) {
      if (params.edges !== 'torus') return OFF_GRID;
      y = modulo(y, height);
    }
    return y * width + x;
  }

  private thingAt(cell: number): Thing | null {
    return cell === OFF_GRID ? WALL : (this.cells[cell] ?? null);
  }

  private rotAndRain(): void {
    const { rotTicks, foodRain, foodEnergy } = this.params;
    const rain = streamOf(this.setup.seed, this.setup.tick, rules.FOR_RAIN);
    const odds = oddsOf(foodRain / 1_000_000);
    for (let cell = 0; cell < this.cells.length; cell++) {
      const thing = this.cells[cell];
      if (thing?.is === 'food' && ++thing.age >= rotTicks && rotTicks > 0) {
        this.budget.rotted += thing.energy;
        this.cells[cell] = null;
      }
      if (this.cells[cell] === null && happens(rain, cell, odds)) {
        this.budget.rained += foodEnergy;
        this.cells[cell] = { is: 'food', energy: foodEnergy, age: 0 };
      }
    }
  }

  private botsInTurnOrder(): Bot[] {
    const { width, height } = this.setup;
    const { bands, rowStep, columnStep } = turnOrder(this.setup);
    const order: Bot[] = [];
    for (const band of bands.toSorted((a, b) => a.phase - b.phase)) {
      for (let row = 0; row < band.rows; row++) {
        const y = modulo(band.firstRow + row * rowStep, height);
        for (let column = 0; column < width; column++) {
          const thing = this.cells[y * width + (columnStep > 0 ? column : width - 1 - column)];
          if (thing?.is === 'bot') order.push(thing);
        }
      }
    }
    return order;
  }

  private takeTurn(bot: Bot): void {
    this.observer?.startOfTurn?.(bot);
    let points = rules.POINTS_PER_ACTION;
    for (const organ of bot.organs) if (organ) points += this.runOrgan(organ);

    const mainActions = Math.min(rules.MAX_MAIN_ACTIONS, Math.floor(points / rules.POINTS_PER_ACTION));
    const firstPlace = bot.cell * rules.PLACES_PER_CELL;
    let main = 0;
    let small = 0;
    while (main < mainActions && small < rules.MAX_SMALL_ACTIONS && bot.energy > 0) {
      const gene = bot.genome[bot.pointer];
      const command = this.botCommands.get(gene);
      const operand = bot.genome[(bot.pointer + 1) % rules.GENES] % (command?.operand?.names.length ?? 1);
      const advance = command ? this.run(bot, command.name as BotCommandName, operand, firstPlace + main) : gene;
      if (command?.action === 'main') main++;
      else small++;
      const position = bot.pointer;
      bot.pointer = (position + advance) % rules.GENES;
      const isPlaced = gene === Gene.grow || gene === Gene.breed;
      this.observer?.executed(
        { organ: null, position, gene, operand: isPlaced ? this.lastPlace : operand, advance },
        bot,
      );
    }

    const { upkeep, organUpkeep, maxAge } = this.params;
    this.pay(bot, upkeep + organUpkeep * bot.organCount);
    bot.age++;
    this.observer?.endOfTurn(bot);
    if (bot.energy <= 0 || (maxAge > 0 && bot.age >= maxAge)) this.die(bot);
  }

  /** Returns how far the pointer moves. */
  private run(bot: Bot, command: BotCommandName, operand: number, randomPlace: number): number {
    switch (command) {
      case 'rest':
        return Advance.rest.done;
      case 'look':
        return this.look(bot, operand);
      case 'move':
        return this.move(bot, operand);
      case 'bite':
        return this.bite(bot, null, this.beside(bot.cell, operand));
      case 'photosynthesise':
        this.photosynthesise(bot, bot.cell, 100);
        return Advance.photosynthesise.done;
      case 'grow':
        return organLength(this.params) + this.grow(bot, operand);
      case 'breed':
        return this.breed(bot, operand, randomPlace);
    }
  }

  /** Returns the action points that it adds. */
  private runOrgan(organ: Organ): number {
    const { bot, genome } = organ;
    const cell = this.beside(bot.cell, organ.direction);
    if (this.params.organs === 'simple') {
      const type = genome[0] % rules.SIMPLE_ORGAN_KINDS;
      if (type === rules.LEAF) this.photosynthesise(bot, cell, this.params.organLight);
      this.observer?.executed({ organ, position: 0, gene: SIMPLE_ORGAN_COMMANDS[type], operand: 0, advance: 1 }, bot);
      return type === rules.MUSCLE ? rules.POINTS_PER_ACTION : 0;
    }
    for (let jumps = 0; jumps < rules.MAX_ORGAN_JUMPS; jumps++) {
      const position = organ.pointer;
      const gene = genome[position];
      const direction = genome[(position + 1) % genome.length] % rules.DIRECTIONS;
      const command = this.organCommands.get(gene);
      let advance = command ? command.outcomes[0].advance : gene;
      if (command?.name === 'photosynthesise') this.photosynthesise(bot, cell, this.params.organLight);
      if (command?.name === 'bite') advance = this.bite(bot, organ, this.beside(cell, direction));
      organ.pointer = (position + advance) % genome.length;
      this.observer?.executed({ organ, position, gene, operand: direction, advance }, bot);
      if (command) return command.name === 'boost' ? this.params.organBoost : 0;
    }
    return 0;
  }

  private look(bot: Bot, direction: number): number {
    const thing = this.thingAt(this.beside(bot.cell, direction));
    if (thing === null) return Advance.look.empty;
    if (thing.is === 'wall') return Advance.look.wall;
    if (thing.is === 'food') return Advance.look.food;
    const other = thing.is === 'organ' ? thing.bot : thing;
    if (other === bot) return Advance.look.self;
    return this.isKin(bot, other) ? Advance.look.kin : Advance.look.stranger;
  }

  private isKin(bot: Bot, other: Bot): boolean {
    let differences = 0;
    for (let index = 0; index < rules.GENES; index++) if (bot.genome[index] !== other.genome[index]) differences++;
    return differences <= this.params.kinDistance;
  }

  private move(bot: Bot, direction: number): number {
    const parts = [bot, ...organsOf(bot)];
    const from = parts.map((part) => (part.is === 'bot' ? bot.cell : this.beside(bot.cell, part.direction)));
    const to = from.map((cell) => this.beside(cell, direction));
    if (to.some((cell) => this.thingAt(cell) !== null && !from.includes(cell))) return Advance.move.blocked;
    for (const cell of from) this.cells[cell] = null;
    for (const [index, part] of parts.entries()) this.cells[to[index]] = part;
    bot.cell = to[0];
    this.pay(bot, this.params.moveCost * parts.length);
    this.events.moves++;
    return Advance.move.moved;
  }

  private bite(bot: Bot, bitingOrgan: Organ | null, cell: number): number {
    const thing = this.thingAt(cell);
    if (thing === null || thing.is === 'wall') return Advance.bite.nothing;
    if (thing.is === 'food') {
      this.cells[cell] = null;
      this.events.energyFromFood += thing.energy;
      this.gain(bot, thing.energy);
      return Advance.bite.food;
    }
    const victim = thing.is === 'organ' ? thing.bot : thing;
    if (victim === bot) {
      const absorbed = thing.is === 'organ' ? thing : bitingOrgan;
      if (absorbed) this.gain(bot, this.tearOff(absorbed));
      return Advance.bite.self;
    }
    const isSpike = (organ: Organ): boolean => organ.genome[0] % rules.SIMPLE_ORGAN_KINDS === rules.SPIKE;
    const spikesHurt = this.params.organs === 'simple' && bot.energy < victim.energy;
    const spikeWounds = spikesHurt ? organsOf(victim).filter(isSpike).length * this.params.spikeDamage : 0;
    const meal = thing.is === 'organ' ? this.tearOff(thing) : this.wound(victim);
    this.events.energyFromBites += meal;
    this.gain(bot, meal);
    bot.energy -= spikeWounds;
    this.budget.wounds += spikeWounds;
    return Advance.bite.bot;
  }

  /** Returns the biter's gain. */
  private wound(victim: Bot): number {
    const loss = Math.min(victim.energy, this.params.biteDamage);
    const meal = Math.floor((loss * this.params.biteYield) / 100);
    victim.energy -= loss;
    this.budget.wounds += loss - meal;
    if (victim.energy === 0) this.die(victim);
    return meal;
  }

  /** Returns the biter's gain. */
  private tearOff({ bot, direction }: Organ): number {
    bot.organs[direction] = null;
    bot.organCount--;
    this.cells[this.beside(bot.cell, direction)] = null;
    this.cutToCap(bot);
    this.budget.fromBodies += this.params.organYield;
    return this.params.organYield;
  }

  private photosynthesise(bot: Bot, cell: number, share: number): void {
    const { x, y } = this.pointOf(cell);
    let crowd = 0;
    for (let direction = 0; direction < rules.DIRECTIONS; direction++) {
      const thing = this.thingAt(this.beside(cell, direction));
      if (thing?.is === 'bot' || thing?.is === 'organ') crowd++;
    }
    const sun = isDay(this.setup, x) ? sunInRow(this.setup, y) : 0;
    const light = Math.floor((sun * Math.max(0, 100 - this.params.shade * crowd) * share) / 10_000);
    this.events.energyFromSun += light;
    this.gain(bot, light);
  }

  /** The direction of the place for an organ or a child, or null. */
  private findPlace(bot: Bot, operand: number): number | null {
    const first = this.params.placement === 'north' ? 0 : operand;
    for (let turn = 0; turn < rules.DIRECTIONS; turn++) {
      const direction = (first + turn) % rules.DIRECTIONS;
      if (this.thingAt(this.beside(bot.cell, direction)) !== null) continue;
      this.lastPlace = direction;
      return direction;
    }
    return null;
  }

  private grow(bot: Bot, operand: number): number {
    const direction = this.findPlace(bot, operand);
    if (this.params.organs === 'none' || bot.energy <= this.params.organCost || direction === null) {
      return Advance.grow.failed;
    }
    this.pay(bot, this.params.organCost);
    const geneAt = (_: unknown, index: number): number => bot.genome[(bot.pointer + 1 + index) % rules.GENES];
    this.addOrgan(bot, direction, Array.from({ length: organLength(this.params) }, geneAt));
    return Advance.grow.grown;
  }

  private breed(bot: Bot, operand: number, randomPlace: number): number {
    const { birthCost, maxEnergy, mutationRate } = this.params;
    const direction = this.findPlace(bot, operand);
    if (bot.energy < 2 * birthCost || direction === null) return Advance.breed.failed;
    this.pay(bot, birthCost);
    const gift = Math.min(maxEnergy, Math.floor(bot.energy / 2));
    bot.energy -= gift;
    let { genome } = bot;
    const { seed, tick } = this.setup;
    if (happens(streamOf(seed, tick, rules.FOR_MUTATING), randomPlace, oddsOf(mutationRate))) {
      const bits = draw(streamOf(seed, tick, rules.FOR_MUTATION), randomPlace);
      genome = genome.with(bits % rules.GENES, Math.floor(bits / rules.GENES) % rules.GENES);
    }
    this.addBot(this.beside(bot.cell, direction), gift, genome);
    this.events.births++;
    return Advance.breed.born;
  }

  private addBot(cell: number, energy: number, genome: Uint8Array): Bot {
    const organs = new Array<Organ | null>(rules.DIRECTIONS).fill(null);
    const bot: Bot = { is: 'bot', cell, energy, age: 0, pointer: 0, genome, organs, organCount: 0, alive: true };
    this.cells[cell] = bot;
    return bot;
  }

  private addOrgan(bot: Bot, direction: number, genome: readonly number[]): Organ {
    const organ: Organ = { is: 'organ', bot, direction, pointer: 0, genome };
    bot.organs[direction] = organ;
    bot.organCount++;
    this.cells[this.beside(bot.cell, direction)] = organ;
    return organ;
  }

  private die(bot: Bot): void {
    const leave = (cell: number, energy: number): void => {
      this.cells[cell] = energy > 0 ? { is: 'food', energy, age: 0 } : null;
      this.budget.fromBodies += energy;
    };
    leave(bot.cell, this.params.corpseEnergy + Math.floor(Math.max(0, bot.energy) / 2));
    for (const organ of organsOf(bot)) leave(this.beside(bot.cell, organ.direction), this.params.organYield);
    bot.alive = false;
    this.budget.diedWith += bot.energy;
    this.events.deaths++;
  }

  private pay(bot: Bot, cost: number): void {
    bot.energy -= cost;
    this.budget.spent += cost;
  }

  private gain(bot: Bot, energy: number): void {
    bot.energy += energy;
    this.cutToCap(bot);
  }

  private cutToCap(bot: Bot): void {
    const excess = Math.max(0, bot.energy - this.params.maxEnergy - capPerOrgan(this.params) * bot.organCount);
    bot.energy -= excess;
    this.budget.overCap += excess;
  }
}
