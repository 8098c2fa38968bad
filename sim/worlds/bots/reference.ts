// The bots' own rules, written plainly. The shared ones are in genetics/grid/reference.ts. It is never tuned.
import { eventNames } from '../../core/counters.ts';
import { type CommandResult, type Execution, resultOf } from '../../genetics/activity.ts';
import {
  type Bot,
  byGene,
  GridReference,
  type Organ,
  organsOf,
  ownerOf,
  type ReferenceRules,
} from '../../genetics/grid/reference.ts';
import * as rules from '../../genetics/grid/rules.ts';
import type { GridScene } from '../../genetics/grid/scene.ts';
import type { Command, InstructionSet } from '../../genetics/instruction-set.ts';
import { Advance, type BotCommandName, OrganGene } from './commands.ts';
import { botInstructions, organInstructions } from './instructions.ts';
import { BOTS_LAYERS } from './layers.ts';
import { type BotsParams, type BotsSetup, capPerOrgan, organLength } from './params.ts';
import { MAX_ORGAN_JUMPS, POINTS_PER_ACTION, REACH } from './rules.ts';
import { BOTS_STATS } from './stats.ts';

/** Indexed by the kind of a simple organ: muscle, leaf, spike. */
const SIMPLE_ORGAN_COMMANDS: readonly number[] = [OrganGene.boost, OrganGene.photosynthesise, OrganGene.rest];

const RULES: ReferenceRules<BotsParams, unknown> = {
  layers: BOTS_LAYERS,
  reach: REACH,
  events: eventNames(BOTS_STATS),
  instructions: botInstructions,
  capPerOrgan,
  ownStateOf: () => null,
};

export class ReferenceBots extends GridReference<BotsParams> {
  private ofOrgans: InstructionSet = organInstructions(this.params);
  private organCommands: ReadonlyMap<number, Command> = byGene(this.ofOrgans);

  constructor(setup: BotsSetup, scene: GridScene, isPatch: boolean = false) {
    super(RULES, setup, scene, isPatch);
  }

  override setParams(params: BotsParams): void {
    super.setParams(params);
    this.ofOrgans = organInstructions(params);
    this.organCommands = byGene(this.ofOrgans);
  }

  override resultOf(execution: Execution): CommandResult | null {
    return resultOf(execution.organ ? this.ofOrgans : this.instructions, execution);
  }

  override stats(): Record<string, number> {
    return { ...super.stats(), organBearers: this.bots().filter((bot) => bot.organCount > 0).length };
  }

  protected takeTurn(bot: Bot): void {
    this.observer?.startOfTurn?.(bot);
    let points = POINTS_PER_ACTION;
    for (const organ of bot.organs) if (organ) points += this.runOrgan(organ);
    this.runCommands(bot, Math.floor(points / POINTS_PER_ACTION));
    if (!this.survives(bot, this.params.upkeep, this.params.maxAge)) this.leaveCorpse(bot);
  }

  protected run(bot: Bot, command: BotCommandName, operand: number, randomPlace: number): number {
    const { placement, organs } = this.params;
    const firstPlace = placement === 'north' ? 0 : operand;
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
        return (
          organLength(this.params) +
          (organs !== 'none' && this.grow(bot, firstPlace) ? Advance.grow.grown : Advance.grow.failed)
        );
      case 'breed':
        return this.breed(bot, firstPlace, randomPlace);
    }
  }

  /** Returns the action points that it adds. */
  private runOrgan(organ: Organ): number {
    const { bot, genome } = organ;
    const cell = this.beside(bot.cell, organ.direction);
    if (this.params.organs === 'simple') {
      const type = genome[0] % rules.SIMPLE_ORGAN_KINDS;
      if (type === rules.LEAF) this.photosynthesise(bot, cell, this.params.organLight);
      this.observer?.executed(
        { organ, position: 0, gene: SIMPLE_ORGAN_COMMANDS[type], operand: 0, aim: null, advance: 1 },
        bot,
      );
      return type === rules.MUSCLE ? POINTS_PER_ACTION : 0;
    }
    for (let jumps = 0; jumps < MAX_ORGAN_JUMPS; jumps++) {
      const position = organ.pointer;
      const gene = genome[position];
      const direction = genome[(position + 1) % genome.length] % rules.DIRECTIONS;
      const command = this.organCommands.get(gene);
      let advance = command ? command.outcomes[0].advance : gene;
      if (command?.name === 'photosynthesise') this.photosynthesise(bot, cell, this.params.organLight);
      if (command?.name === 'bite') advance = this.bite(bot, organ, this.beside(cell, direction));
      organ.pointer = (position + advance) % genome.length;
      this.observer?.executed(
        { organ, position, gene, operand: direction, aim: command?.operand ? direction : null, advance },
        bot,
      );
      if (command) return command.name === 'boost' ? this.params.organBoost : 0;
    }
    return 0;
  }

  private move(bot: Bot, direction: number): number {
    const target = this.beside(bot.cell, direction);
    const things = this.cellsOf(bot, target).map((cell) => this.thingAt(cell));
    if (things.some((thing) => thing !== null && ownerOf(thing) !== bot)) return Advance.move.blocked;
    this.shift(bot, target);
    return Advance.move.moved;
  }

  private bite(bot: Bot, bitingOrgan: Organ | null, cell: number): number {
    const thing = this.thingAt(cell);
    if (thing === null || thing.is === 'wall') return Advance.bite.nothing;
    if (thing.is === 'food') {
      this.eatFood(bot, cell, thing);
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
    if (victim.energy === 0) this.leaveCorpse(victim);
    return meal;
  }

  private breed(bot: Bot, firstPlace: number, randomPlace: number): number {
    const direction = this.findPlace(bot, firstPlace, (cell) => this.thingAt(cell) === null);
    if (bot.energy < 2 * this.params.birthCost || direction === null) return Advance.breed.failed;
    this.giveBirth(bot, this.beside(bot.cell, direction), null, randomPlace);
    this.placed = direction;
    return Advance.breed.born;
  }

  private leaveCorpse(bot: Bot): void {
    this.die(bot, this.params.corpseEnergy + Math.floor(Math.max(0, bot.energy) / 2), this.params.organYield);
  }
}
