// The rules that all worlds on the grid share, written plainly, an object to each bot, to be checked against the manual
// by eye. A world's reference is its engine's oracle and the benchmark's yardstick, so none of this is ever tuned.
import { bandOrder } from '../../core/bands.ts';
import { completeLayers, type Layers, type LayerTable } from '../../core/layers.ts';
import { draw, happens, oddsOf, streamOf } from '../../core/random.ts';
import type { Point } from '../../core/world.ts';
import { type CommandResult, type Execution, type Observer, resultOf } from '../activity.ts';
import type { Command, InstructionSet } from '../instruction-set.ts';
import type { Sight } from '../messages.ts';
import { Advance } from './commands.ts';
import { type EnergyBudget, emptyBudget } from './energy-budget.ts';
import { type GridSetup, modulo, onGrid, STEP_X, STEP_Y, sunOn } from './geometry.ts';
import type { GridParams } from './params.ts';
import * as rules from './rules.ts';
import type { GridScene, SceneBot, SceneLists } from './scene.ts';

/** `Own` is the state that a world adds. */
export interface Bot<Own = unknown> {
  readonly is: 'bot';
  cell: number;
  energy: number;
  age: number;
  pointer: number;
  readonly genome: Uint8Array;
  /** By direction. */
  readonly organs: (Organ<Own> | null)[];
  organCount: number;
  alive: boolean;
  readonly own: Own;
}

export interface Organ<Own = unknown> {
  readonly is: 'organ';
  readonly bot: Bot<Own>;
  readonly direction: number;
  pointer: number;
  readonly genome: readonly number[];
}

interface Food {
  readonly is: 'food';
  readonly energy: number;
  age: number;
}

interface Wall {
  readonly is: 'wall';
  readonly water?: boolean;
}

export type Thing<Own = unknown> = Bot<Own> | Organ<Own> | Food | Wall;

const WALL: Wall = { is: 'wall' };
const WATER: Wall = { is: 'wall', water: true };
export const OFF_GRID = -1;

export const organsOf = <Own>(bot: Bot<Own>): Organ<Own>[] => bot.organs.filter((organ) => organ !== null);

/** The bot that a head or an organ is part of. */
export const ownerOf = <Own>(thing: Thing<Own> | null): Bot<Own> | null =>
  thing?.is === 'organ' ? thing.bot : thing?.is === 'bot' ? thing : null;

export const byGene = ({ commands }: InstructionSet): ReadonlyMap<number, Command> =>
  new Map(commands.map((command) => [command.gene, command]));

/** What a world's reference is built from. */
export interface ReferenceRules<P extends GridParams, Own> {
  readonly layers: LayerTable;
  readonly reach: number;
  /** The names of the statistics that count events. */
  readonly events: readonly string[];
  instructions(params: P): InstructionSet;
  capPerOrgan(params: P): number;
  /** From a bot in a scene. */
  ownStateOf(bot: SceneBot): Own;
}

export abstract class GridReference<P extends GridParams = GridParams, Own = unknown> {
  readonly layers: Layers;
  instructions: InstructionSet;
  budget: EnergyBudget = emptyBudget();
  observer: Observer | null = null;
  protected readonly cells: (Thing<Own> | null)[];
  protected events: Record<string, number>;
  /** The direction in which the running command has put a child or an organ, if it has. */
  protected placed: number | null = null;
  private commands: ReadonlyMap<number, Command>;

  /** With `isPatch`, only a few cells of the grid are known, and only `takeTurnAt` may be called. */
  constructor(
    private readonly world: ReferenceRules<P, Own>,
    public setup: GridSetup<P>,
    { bots, food, walls, layers }: GridScene,
    isPatch: boolean,
  ) {
    this.layers = completeLayers(world.layers, setup, layers);
    this.instructions = world.instructions(setup.params);
    this.commands = byGene(this.instructions);
    this.events = this.noEvents();
    this.cells = isPatch ? [] : new Array<Thing<Own> | null>(setup.width * setup.height).fill(null);
    const cellAt = ({ x, y }: Point): number => y * setup.width + x;
    for (const wall of walls) this.cells[cellAt(wall)] = wall.water ? WATER : WALL;
    for (const each of food) this.cells[cellAt(each)] = { is: 'food', energy: each.energy, age: each.age };
    for (const each of bots) {
      const bot = this.addBot(cellAt(each), each.energy, Uint8Array.from(each.genome), world.ownStateOf(each));
      bot.age = each.age;
      bot.pointer = each.pointer;
      for (const organ of each.organs) this.addOrgan(bot, organ.direction, organ.genome).pointer = organ.pointer ?? 0;
    }
  }

  protected abstract takeTurn(bot: Bot<Own>): void;

  /** `operand` is already taken modulo the number of its names. Returns how far the pointer moves. */
  protected abstract run(bot: Bot<Own>, command: string, operand: number, randomPlace: number): number;

  /** The direction that an operand of 0 names. */
  protected facingOf(_bot: Bot<Own>): number {
    return 0;
  }

  protected get params(): P {
    return this.setup.params;
  }

  get capPerOrgan(): number {
    return this.world.capPerOrgan(this.params);
  }

  private noEvents(): Record<string, number> {
    return Object.fromEntries(this.world.events.map((name) => [name, 0]));
  }

  setParams(params: P): void {
    this.setup = { ...this.setup, params };
    this.instructions = this.world.instructions(params);
    this.commands = byGene(this.instructions);
    for (const bot of this.bots()) this.cutToCap(bot);
  }

  /** Returns the number of turns. */
  step(): number {
    this.events = this.noEvents();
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

  /** What lies at this offset from a cell. */
  thingFrom(cell: number, across: number, down: number): Thing<Own> | null {
    const { x, y } = this.pointOf(cell);
    const place = onGrid(this.setup, x + across, y + down);
    return place ? this.thingAt(place.y * this.setup.width + place.x) : WALL;
  }

  /** How the bot at `head` would see the cell at this offset from it. */
  sightFrom(head: number, across: number, down: number): Sight {
    const thing = this.thingFrom(head, across, down);
    if (thing?.is !== 'bot' && thing?.is !== 'organ') return thing?.is ?? 'empty';
    const bot = this.cells[head] as Bot<Own>;
    const other = thing.is === 'organ' ? thing.bot : thing;
    const who = other === bot ? 'own' : this.isKin(bot, other) ? 'kin' : 'stranger';
    return `${who} ${thing.is === 'bot' ? 'head' : 'organ'}`;
  }

  /** Null for a jump. */
  resultOf(execution: Execution): CommandResult | null {
    return resultOf(this.instructions, execution);
  }

  stats(): Record<string, number> {
    const bots = this.bots();
    return {
      population: bots.length,
      genotypes: new Set(bots.map((bot) => bot.genome.join())).size,
      foodCells: this.cells.filter((thing) => thing?.is === 'food').length,
      ...this.events,
    };
  }

  contents(): SceneLists {
    const lists: SceneLists = { bots: [], food: [], walls: [] };
    this.cells.forEach((thing, cell) => {
      const place = this.pointOf(cell);
      if (thing?.is === 'wall') lists.walls.push(thing.water ? { ...place, water: true } : place);
      if (thing?.is === 'food') lists.food.push({ ...place, energy: thing.energy, age: thing.age });
      if (thing?.is === 'bot') lists.bots.push(this.listed(thing));
    });
    return lists;
  }

  protected listed(bot: Bot<Own>): SceneBot {
    const { cell, energy, age, pointer, genome, own } = bot;
    const organs = organsOf(bot).map(({ direction, pointer, genome }) => ({ direction, pointer, genome: [...genome] }));
    return { ...this.pointOf(cell), energy, age, pointer, genome: [...genome], ...own, organs };
  }

  protected bots(): Bot<Own>[] {
    return this.cells.filter((thing) => thing?.is === 'bot');
  }

  protected pointOf(cell: number): Point {
    return { x: cell % this.setup.width, y: Math.floor(cell / this.setup.width) };
  }

  protected beside(cell: number, direction: number): number {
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

  protected thingAt(cell: number): Thing<Own> | null {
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

  private botsInTurnOrder(): Bot<Own>[] {
    const { width, height } = this.setup;
    const { bands, rowStep, columnStep } = bandOrder(this.setup, this.world.reach, rules.FOR_ORDER);
    const order: Bot<Own>[] = [];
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

  protected runCommands(bot: Bot<Own>, mainActions: number): void {
    const firstPlace = bot.cell * rules.PLACES_PER_CELL;
    let main = 0;
    let small = 0;
    while (main < Math.min(mainActions, rules.MAX_MAIN_ACTIONS) && small < rules.MAX_SMALL_ACTIONS && bot.energy > 0) {
      const position = bot.pointer;
      const gene = bot.genome[position];
      const command = this.commands.get(gene);
      const given = bot.genome[(position + 1) % rules.GENES] % (command?.operand?.names.length ?? 1);
      const facing = this.facingOf(bot);
      this.placed = null;
      const advance = command ? this.run(bot, command.name, given, firstPlace + main) : gene;
      if (command?.action === 'main') main++;
      else small++;
      bot.pointer = (position + advance) % rules.GENES;
      if (!this.observer) continue;
      const operand = this.placed === null ? given : modulo(this.placed - facing, rules.DIRECTIONS);
      const aim = command?.operand?.noun === 'direction' ? (facing + operand) % rules.DIRECTIONS : null;
      this.observer.executed({ organ: null, position, gene, operand, aim, advance }, bot);
    }
  }

  /** Ends a turn, and says whether the bot lives on. */
  protected survives(bot: Bot<Own>, upkeep: number, lifeSpan: number): boolean {
    this.pay(bot, upkeep + this.params.organUpkeep * bot.organCount);
    bot.age++;
    this.observer?.endOfTurn(bot);
    return bot.energy > 0 && (lifeSpan === 0 || bot.age < lifeSpan);
  }

  protected look(bot: Bot<Own>, direction: number): number {
    const thing = this.thingAt(this.beside(bot.cell, direction));
    if (thing === null) return Advance.look.empty;
    if (thing.is === 'wall') return Advance.look.wall;
    if (thing.is === 'food') return Advance.look.food;
    const other = thing.is === 'organ' ? thing.bot : thing;
    if (other === bot) return Advance.look.self;
    return this.isKin(bot, other) ? Advance.look.kin : Advance.look.stranger;
  }

  protected isKin(bot: Bot<Own>, other: Bot<Own>): boolean {
    let differences = 0;
    for (let index = 0; index < rules.GENES; index++) if (bot.genome[index] !== other.genome[index]) differences++;
    return differences <= this.params.kinDistance;
  }

  /** The cells that a bot's parts would lie on, were its head on `head`. */
  protected cellsOf(bot: Bot<Own>, head: number): number[] {
    if (head === OFF_GRID) return [OFF_GRID];
    return [head, ...organsOf(bot).map(({ direction }) => this.beside(head, direction))];
  }

  /** The cells that it needs must be empty or its own. */
  protected shift(bot: Bot<Own>, target: number): void {
    const parts = [bot, ...organsOf(bot)];
    for (const cell of this.cellsOf(bot, bot.cell)) this.cells[cell] = null;
    for (const [index, cell] of this.cellsOf(bot, target).entries()) this.cells[cell] = parts[index];
    bot.cell = target;
    this.pay(bot, this.params.moveCost * parts.length);
    this.events.moves++;
  }

  protected eatFood(bot: Bot<Own>, cell: number, { energy }: Food): void {
    this.cells[cell] = null;
    this.events.energyFromFood += energy;
    this.gain(bot, energy);
  }

  protected removeOrgan({ bot, direction }: Organ<Own>): void {
    bot.organs[direction] = null;
    bot.organCount--;
    this.cells[this.beside(bot.cell, direction)] = null;
    this.cutToCap(bot);
  }

  /** Removes an organ that is eaten, and returns what it is worth. */
  protected tearOff(organ: Organ<Own>): number {
    this.removeOrgan(organ);
    this.budget.fromBodies += this.params.organYield;
    return this.params.organYield;
  }

  protected photosynthesise(bot: Bot<Own>, cell: number, share: number): void {
    const place = this.pointOf(cell);
    let crowd = 0;
    for (let direction = 0; direction < rules.DIRECTIONS; direction++) {
      const thing = this.thingAt(this.beside(cell, direction));
      if (thing?.is === 'bot' || thing?.is === 'organ') crowd++;
    }
    const sun = sunOn(this.setup, place, this.layers.ground.row(place.y)[place.x]);
    const light = Math.floor((sun * Math.max(0, 100 - this.params.shade * crowd) * share) / 10_000);
    this.events.energyFromSun += light;
    this.gain(bot, light);
  }

  /** The first direction clockwise from `first` whose cell will do, or null. */
  protected findPlace(bot: Bot<Own>, first: number, willDo: (cell: number) => boolean): number | null {
    for (let turn = 0; turn < rules.DIRECTIONS; turn++) {
      const direction = (first + turn) % rules.DIRECTIONS;
      if (willDo(this.beside(bot.cell, direction))) return direction;
    }
    return null;
  }

  /** Grows an organ of the genes after the command, if it can. */
  protected grow(bot: Bot<Own>, first: number): boolean {
    const direction = this.findPlace(bot, first, (cell) => this.thingAt(cell) === null);
    if (bot.energy <= this.params.organCost || direction === null) return false;
    this.pay(bot, this.params.organCost);
    const geneAt = (_: unknown, index: number): number => bot.genome[(bot.pointer + 1 + index) % rules.GENES];
    this.addOrgan(bot, direction, Array.from({ length: this.instructions.organs?.length ?? 0 }, geneAt));
    this.placed = direction;
    return true;
  }

  /** The parent pays `cost`, and gives up half of the rest. Returns what the new bot gets. */
  protected share(parent: Bot<Own>, cost: number): number {
    this.pay(parent, cost);
    const gift = Math.min(this.params.maxEnergy, Math.floor(parent.energy / 2));
    parent.energy -= gift;
    return gift;
  }

  protected giveBirth(parent: Bot<Own>, cell: number, own: Own, randomPlace: number): void {
    const { birthCost, mutationRate } = this.params;
    const { seed, tick } = this.setup;
    let { genome } = parent;
    if (happens(streamOf(seed, tick, rules.FOR_MUTATING), randomPlace, oddsOf(mutationRate))) {
      const bits = draw(streamOf(seed, tick, rules.FOR_MUTATION), randomPlace);
      genome = genome.with(bits % rules.GENES, Math.floor(bits / rules.GENES) % rules.GENES);
    }
    this.addBot(cell, this.share(parent, birthCost), genome, own);
    this.events.births++;
  }

  protected addBot(cell: number, energy: number, genome: Uint8Array, own: Own): Bot<Own> {
    const organs = new Array<Organ<Own> | null>(rules.DIRECTIONS).fill(null);
    const bot: Bot<Own> = {
      is: 'bot',
      cell,
      energy,
      age: 0,
      pointer: 0,
      genome,
      organs,
      organCount: 0,
      alive: true,
      own,
    };
    this.cells[cell] = bot;
    return bot;
  }

  private addOrgan(bot: Bot<Own>, direction: number, genome: readonly number[]): Organ<Own> {
    const organ: Organ<Own> = { is: 'organ', bot, direction, pointer: 0, genome };
    bot.organs[direction] = organ;
    bot.organCount++;
    this.cells[this.beside(bot.cell, direction)] = organ;
    return organ;
  }

  /** The head and each organ become food of this worth. Food worth 0 is not left. */
  protected die(bot: Bot<Own>, fromHead: number, fromOrgan: number): void {
    for (const cell of this.cellsOf(bot, bot.cell)) {
      const energy = cell === bot.cell ? fromHead : fromOrgan;
      this.cells[cell] = energy > 0 ? { is: 'food', energy, age: 0 } : null;
      this.budget.fromBodies += energy;
    }
    bot.alive = false;
    this.budget.diedWith += bot.energy;
    this.events.deaths++;
  }

  protected pay(bot: Bot<Own>, cost: number): void {
    bot.energy -= cost;
    this.budget.spent += cost;
  }

  protected gain(bot: Bot<Own>, energy: number): void {
    bot.energy += energy;
    this.cutToCap(bot);
  }

  protected cutToCap(bot: Bot<Own>): void {
    const excess = Math.max(0, bot.energy - this.params.maxEnergy - this.capPerOrgan * bot.organCount);
    bot.energy -= excess;
    this.budget.overCap += excess;
  }
}
