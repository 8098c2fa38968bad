// The wild's own rules, written plainly, to be checked against docs/wild.md by eye. The shared ones are in
// genetics/grid/reference.ts. It is never tuned.
import { eventNames } from '../../core/counters.ts';
import { draw, streamOf } from '../../core/random.ts';
import { onGrid, STEP_X } from '../../genetics/grid/geometry.ts';
import type * as grid from '../../genetics/grid/reference.ts';
import { GridReference, OFF_GRID, organsOf, ownerOf } from '../../genetics/grid/reference.ts';
import { DIRECTIONS, FOR_SEEDS, GENES } from '../../genetics/grid/rules.ts';
import type { GridScene, SceneBot } from '../../genetics/grid/scene.ts';
import { Advance, Gene, type WildCommandName } from './commands.ts';
import { type OrganRole, roleOf, wildInstructions } from './instructions.ts';
import { WILD_LAYERS } from './layers.ts';
import { capPerOrgan, type WildParams, type WildSetup } from './params.ts';
import { FEEL_LEVELS, REACH, SEEKS_OWN_TRADE, SEEKS_THREAT } from './rules.ts';
import { type Pose, type WildBot, withoutPointers } from './scene.ts';
import { WILD_STATS } from './stats.ts';
import { FLAVOUR_GENE, PALATE_GENE, relishOf, type Trade, tradeOf } from './traits.ts';

type Bot = grid.Bot<Pose>;
type Organ = grid.Organ<Pose>;
type Thing = grid.Thing<Pose> | null;

const RULES: grid.ReferenceRules<WildParams, Pose> = {
  layers: WILD_LAYERS,
  reach: REACH,
  events: eventNames(WILD_STATS),
  instructions: wildInstructions,
  capPerOrgan,
  ownStateOf(bot: SceneBot): Pose {
    const { facing, wood, stem } = bot as WildBot;
    return { facing, wood, stem };
  },
};

const THREATS: Readonly<Record<Trade, Trade | null>> = { plant: 'grazer', grazer: 'hunter', hunter: null };

const perCent = (amount: number, share: number): number => Math.floor((amount * share) / 100);
const opposite = (direction: number): number => (direction + DIRECTIONS / 2) % DIRECTIONS;
const newborn = (facing: number): Pose => ({ facing, wood: false, stem: null });

const is = (trade: Trade, bot: Bot): boolean => tradeOf(bot.genome) === trade;
const isHeadOf = (trade: Trade, thing: Thing): thing is Bot => thing?.is === 'bot' && is(trade, thing);
const isSoft = (thing: Thing): boolean =>
  thing?.is === 'organ' && is('plant', thing.bot) && roleOf(thing.genome) !== 'spike';
const organsWith = (role: OrganRole, bot: Bot): Organ[] =>
  organsOf(bot).filter(({ genome }) => roleOf(genome) === role);

function isSought(thing: Thing, seeker: Bot, operand: number): boolean {
  const trade = tradeOf(seeker.genome);
  const other = ownerOf(thing);
  const otherTrade = other && other !== seeker ? tradeOf(other.genome) : undefined;
  if (operand === SEEKS_OWN_TRADE) return otherTrade === trade;
  if (operand === SEEKS_THREAT) return otherTrade === THREATS[trade];
  if (trade === 'hunter') return otherTrade === 'grazer' || thing?.is === 'food';
  return trade === 'grazer' && isSoft(thing);
}

export class ReferenceWild extends GridReference<WildParams, Pose> {
  constructor(setup: WildSetup, scene: GridScene, isPatch: boolean = false) {
    super(RULES, setup, scene, isPatch);
  }

  override stats(): Record<string, number> {
    const bots = this.bots();
    const heads = (trade: Trade): number => bots.filter((bot) => is(trade, bot)).length;
    const organs = (role: OrganRole): number => bots.flatMap((bot) => organsWith(role, bot)).length;
    return {
      ...super.stats(),
      plants: heads('plant'),
      grazers: heads('grazer'),
      hunters: heads('hunter'),
      wood: bots.filter(({ own }) => own.wood).length,
      leaves: organs('leaf'),
      spikes: organs('spike'),
      muscles: organs('muscle'),
    };
  }

  protected override listed(bot: Bot): SceneBot {
    return withoutPointers(super.listed(bot));
  }

  protected override facingOf(bot: Bot): number {
    return bot.own.facing;
  }

  protected takeTurn(bot: Bot): void {
    const { organLight, upkeep, woodUpkeep, maxAge, animalUpkeep, animalAge } = this.params;
    const isPlant = is('plant', bot);
    this.observer?.startOfTurn?.(bot);
    for (const organ of isPlant ? organsWith('leaf', bot) : []) {
      this.photosynthesise(bot, this.beside(bot.cell, organ.direction), organLight);
      this.observer?.executed(
        { organ, position: 0, gene: Gene.photosynthesise, operand: 0, aim: null, advance: 1 },
        bot,
      );
    }
    if (bot.own.stem !== null) this.pool(bot, this.thingAt(this.beside(bot.cell, bot.own.stem)) as Bot);
    this.runCommands(bot, 1 + organsWith('muscle', bot).length);
    const livesOn = isPlant
      ? this.survives(bot, upkeep + (bot.own.wood ? woodUpkeep : 0), maxAge)
      : this.survives(bot, animalUpkeep, animalAge);
    if (!livesOn) this.kill(bot);
  }

  private pool(bot: Bot, parent: Bot): void {
    const pooled = bot.energy + parent.energy;
    parent.energy = Math.floor(pooled / 2);
    bot.energy = pooled - parent.energy;
    this.cutToCap(parent);
    this.cutToCap(bot);
    this.observer?.happened?.('It evens out its energy with its parent, along the stem.', bot);
  }

  protected run(bot: Bot, command: WildCommandName, operand: number, randomPlace: number): number {
    const isPlant = is('plant', bot);
    const direction = (bot.own.facing + operand) % DIRECTIONS;
    switch (command) {
      case 'rest':
        return Advance.rest.done;
      case 'look':
        return this.look(bot, direction);
      case 'move':
        return isPlant ? Advance.move.blocked : this.move(bot, direction);
      case 'bite':
        return isPlant ? Advance.bite.nothing : this.bite(bot, this.beside(bot.cell, direction));
      case 'photosynthesise':
        if (isPlant) this.photosynthesise(bot, bot.cell, this.params.headLight);
        return Advance.photosynthesise.done;
      case 'grow':
        // The organ's one gene comes on top.
        return 1 + (this.grow(bot, direction) ? Advance.grow.grown : Advance.grow.failed);
      case 'breed':
        if (bot.energy < 2 * this.params.birthCost) return Advance.breed.failed;
        return isPlant ? this.sowSeed(bot, direction, randomPlace) : this.bearYoung(bot, direction, randomPlace);
      case 'turn':
        bot.own.facing = direction;
        return Advance.turn.done;
      case 'seek':
        return this.seek(bot, operand);
      case 'feel':
        return bot.energy * FEEL_LEVELS >= operand * this.params.maxEnergy ? Advance.feel.yes : Advance.feel.no;
      case 'bud':
        return isPlant ? this.bud(bot, direction) : Advance.bud.failed;
    }
  }

  /** The cell at this offset from another. */
  private offset(cell: number, across: number, down: number): number {
    const { x, y } = this.pointOf(cell);
    const place = onGrid(this.setup, x + across, y + down);
    return place ? place.y * this.setup.width + place.x : OFF_GRID;
  }

  private around(cell: number): Thing[] {
    return STEP_X.map((_, direction) => this.thingAt(this.beside(cell, direction)));
  }

  private stepsToFind(bot: Bot, direction: number, operand: number): number {
    for (let steps = 1, cell = bot.cell; steps <= this.params.sight; steps++) {
      cell = this.beside(cell, direction);
      const thing = this.thingAt(cell);
      if (isSought(thing, bot, operand)) return steps;
      if (thing?.is === 'wall' || thing?.is === 'bot') break;
    }
    return Number.POSITIVE_INFINITY;
  }

  private seek(bot: Bot, operand: number): number {
    const directions = STEP_X.map((_, turn) => (bot.own.facing + turn) % DIRECTIONS);
    const steps = directions.map((direction) => this.stepsToFind(bot, direction, operand));
    const fewest = Math.min(...steps);
    if (fewest === Number.POSITIVE_INFINITY) return Advance.seek.none;
    bot.own.facing = directions[steps.indexOf(fewest)];
    return fewest === 1 ? Advance.seek.near : Advance.seek.far;
  }

  /** Destroys the food or the soft organ on a cell, if it holds one. Nobody gains. */
  private trample(cell: number): void {
    const thing = this.thingAt(cell);
    if (thing?.is === 'organ' && isSoft(thing)) this.removeOrgan(thing);
    if (thing?.is !== 'food') return;
    this.budget.rotted += thing.energy;
    this.cells[cell] = null;
  }

  private move(bot: Bot, direction: number): number {
    const target = this.beside(bot.cell, direction);
    const needed = this.cellsOf(bot, target);
    const givesWay = (thing: Thing): boolean =>
      thing === null || thing.is === 'food' || isSoft(thing) || ownerOf(thing) === bot;
    if (!needed.every((cell) => givesWay(this.thingAt(cell)))) return Advance.move.blocked;
    for (const cell of needed) this.trample(cell);
    this.shift(bot, target);
    return Advance.move.moved;
  }

  private bite(bot: Bot, cell: number): number {
    const thing = this.thingAt(cell);
    const victim = ownerOf(thing);
    if (thing?.is === 'organ' && victim === bot) {
      this.gain(bot, this.tearOff(thing));
      return Advance.bite.self;
    }
    if (is('hunter', bot) && thing?.is === 'food') {
      this.eatFood(bot, cell, thing);
      return Advance.bite.food;
    }
    if (is('grazer', bot) && thing?.is === 'organ' && isSoft(thing)) this.graze(bot, thing);
    else if (is('hunter', bot) && victim && is('grazer', victim)) this.hunt(bot, victim);
    else return Advance.bite.nothing;
    return Advance.bite.bot;
  }

  private pastSpikes(victim: Bot, strength: number): number {
    return perCent(strength, Math.max(0, 100 - this.params.spikeGuard * organsWith('spike', victim).length));
  }

  private graze(grazer: Bot, organ: Organ): void {
    const { sap, sapYield, taste } = this.params;
    const plant = organ.bot;
    const taken = Math.min(this.pastSpikes(plant, sap), plant.energy - 1);
    plant.energy -= taken;
    const organYield = this.tearOff(organ);
    const relish = relishOf(grazer.genome[PALATE_GENE], plant.genome[FLAVOUR_GENE], taste);
    const meal = perCent(organYield + perCent(taken, sapYield), relish);
    this.budget.wounds += organYield + taken - meal;
    this.events.energyFromGrazing += meal;
    this.gain(grazer, meal);
  }

  private hunt(hunter: Bot, prey: Bot): void {
    const taken = Math.min(this.pastSpikes(prey, this.params.biteDamage), prey.energy);
    const meal = perCent(taken, this.params.biteYield);
    prey.energy -= taken;
    if (prey.energy === 0) this.kill(prey);
    this.budget.wounds += taken - meal;
    this.events.energyFromHunting += meal;
    this.gain(hunter, meal);
  }

  private hasRival(hunter: Bot): boolean {
    const { territory } = this.params;
    for (let down = -territory; down <= territory; down++) {
      for (let across = -territory; across <= territory; across++) {
        const thing = this.thingAt(this.offset(hunter.cell, across, down));
        if (thing !== hunter && isHeadOf('hunter', thing)) return true;
      }
    }
    return false;
  }

  private bearYoung(bot: Bot, first: number, randomPlace: number): number {
    const direction = this.findPlace(bot, first, (cell) => this.thingAt(cell) === null || isSoft(this.thingAt(cell)));
    if (direction === null || (is('hunter', bot) && this.hasRival(bot))) return Advance.breed.failed;
    const cell = this.beside(bot.cell, direction);
    this.trample(cell);
    this.giveBirth(bot, cell, newborn(direction), randomPlace);
    this.placed = direction;
    return Advance.breed.born;
  }

  private sowSeed(bot: Bot, facing: number, randomPlace: number): number {
    const { seedReach } = this.params;
    const bits = draw(streamOf(this.setup.seed, this.setup.tick, FOR_SEEDS), randomPlace);
    const offsetBy = (half: number): number => Math.floor((half * (2 * seedReach + 1)) / 0x10000) - seedReach;
    const cell = this.offset(bot.cell, offsetBy(bits & 0xffff), offsetBy(bits >>> 16));
    if (this.thingAt(cell) !== null || this.around(cell).some((thing) => isHeadOf('plant', thing)))
      return Advance.breed.failed;
    this.giveBirth(bot, cell, newborn(facing), randomPlace);
    return Advance.breed.born;
  }

  private takesBud(bot: Bot, cell: number): boolean {
    const thing = this.thingAt(cell);
    const givesWay =
      thing === null || ownerOf(thing) === bot || isSoft(thing) || (isHeadOf('plant', thing) && !thing.own.wood);
    return givesWay && !this.around(cell).some((other) => other !== bot && other?.is === 'bot' && other.own.wood);
  }

  private bud(bot: Bot, first: number): number {
    const { budCost } = this.params;
    const direction = this.findPlace(bot, first, (cell) => this.takesBud(bot, cell));
    if (bot.energy < 2 * budCost || direction === null) return Advance.bud.failed;
    const cell = this.beside(bot.cell, direction);
    const thing = this.thingAt(cell);
    if (thing?.is === 'organ') this.removeOrgan(thing);
    if (thing?.is === 'bot') this.kill(thing);
    const pose = { facing: direction, wood: true, stem: opposite(direction) };
    const bud = this.addBot(cell, this.share(bot, budCost), bot.genome, pose);
    bud.age = bot.age + 1;
    bud.pointer = bot.genome[(bot.pointer + 2) % GENES];
    bot.own.wood = true;
    this.events.buds++;
    this.placed = direction;
    return Advance.bud.budded;
  }

  private kill(bot: Bot): void {
    for (const [direction, thing] of this.around(bot.cell).entries()) {
      if (thing?.is === 'bot' && thing.own.stem === opposite(direction)) thing.own.stem = null;
    }
    this.die(bot, is('plant', bot) ? 0 : Math.floor(Math.max(0, bot.energy) / 2), 0);
  }
}
