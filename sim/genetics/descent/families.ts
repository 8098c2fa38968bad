// Groups the genotypes into families, and keeps their history. A family's label is its position in the list, from 1.
import type { WorldEvent } from '../../core/events.ts';
import { finish } from '../../core/steps.ts';
import type { Setup } from '../../core/world.ts';
import { Accounts } from '../accounts/accounts.ts';
import { LABELS } from '../accounts/layout.ts';
import type { FoundingRules } from './creatures.ts';
import { findEvents, type SurveyedFamily } from './events.ts';
import {
  addFamily,
  addSample,
  type Family,
  type FamilyHistory,
  foundersOf,
  MOST_FAMILIES,
  mergeIntoParent,
  NO_FAMILY_ID,
  type Sample,
  SURVEY_TICKS,
} from './family-history.ts';
import { addToFirstSample, firstCountsOf } from './first-counts.ts';
import { findFoundings, type HeadSample, takeSamples } from './founding.ts';
import { familyName } from './names.ts';
import { admit, dropDeadCofounders } from './newcomers.ts';
import type { Tree } from './tree.ts';

/** New families are looked for in every survey of a young world, and then at this interval. */
const FOUNDING_TICKS = 250;
const YOUNG_TICKS = 1000;
/** Beyond this many families, those that have ended are merged into their parents, the least important first. */
const KEPT_FAMILIES = 150;
/** A clade that dies out before it has held this share of its trade or of the population is merged at once. */
const LEAST_SHARE_KEPT = 0.05;
/** A released family is kept as long as one that had this weight, at least. */
const RELEASED_WEIGHT = 10;
/** A share of a smaller trade is mostly chance. */
const FEWEST_PEERS = 30;

export class Families {
  readonly accounts: Accounts;

  constructor(
    readonly tree: Tree,
    readonly history: FamilyHistory,
    tick: number = history.firstTick,
    private readonly founding?: FoundingRules,
  ) {
    this.accounts = new Accounts(tree.creatures, history, tick);
    if (history.families.length > 0) this.relabel();
    // Only a new world has newcomers at this point.
    if (this.admitNewcomers(tick)) history.samples = [this.sample(tick)];
    if (tick === history.firstTick) history.firstCounts ??= firstCountsOf(tree);
  }

  get founders(): number[] {
    return this.history.families.flatMap(foundersOf);
  }

  familyOf(genotype: number): Family | undefined {
    return this.history.families[this.tree.labelOf(genotype) - 1];
  }

  /** Sorts the list with parents first, and assigns the labels again. */
  private relabel(): void {
    const { tree, history } = this;
    const { trades } = tree.creatures;
    const depths = new Map(history.families.map((family) => [family, tree.originOf(family.founder).depth]));
    history.families.sort((a, b) => Number(depths.get(a)) - Number(depths.get(b)) || a.id - b.id);
    for (const [index, family] of history.families.entries()) {
      for (const founder of foundersOf(family)) tree.pin(founder, index + 1);
      if (trades) family.trade = trades.names[trades.ofGenotype(family.founder)];
    }
    tree.memory.kernel.handDownFamilies();
    for (const family of history.families) {
      const above = tree.parentOf(family.founder);
      family.parent = (above && history.families[tree.inheritedLabel(above) - 1]?.id) || NO_FAMILY_ID;
    }
    this.accounts.assign();
  }

  /** Call it after anything that may have released creatures. Returns whether there is a new family. */
  admitNewcomers(tick: number): boolean {
    const { tree, history } = this;
    const added = admit(tree, history, tick);
    if (added.length === 0) return false;
    this.accounts.collect();
    this.relabel();
    const counts = this.countMembers();
    for (const family of added) {
      const members = counts[history.families.indexOf(family) + 1];
      const start = { members, share: members / this.peersOf(family), tick };
      Object.assign(family, { members, start, peak: start, height: start });
    }
    return true;
  }

  private foundFamilies({ seed, tick }: Setup, samples: readonly HeadSample[]): boolean {
    const { tree, history } = this;
    const foundings = findFoundings(tree, new Set(this.founders), samples, this.founding).slice(
      0,
      MOST_FAMILIES - history.families.length,
    );
    for (const { genotype, hue } of foundings) {
      const { born, place } = tree.originOf(genotype);
      const taken = history.families.map(({ name }) => name);
      const family = addFamily(history, tick, { name: familyName(seed, born, place, taken), founder: genotype, hue });
      addToFirstSample(tree, history, family);
    }
    return foundings.length > 0;
  }

  private mergeEndedFamilies(tick: number): boolean {
    const { history } = this;
    const isMinor = ({ lastsOn, height, releasedAs }: Family): boolean =>
      !lastsOn && height.share < LEAST_SHARE_KEPT && releasedAs === undefined;
    const weightOf = ({ weight, releasedAs }: Family): number =>
      weight + (releasedAs === undefined ? 0 : RELEASED_WEIGHT);
    const importance = (family: Family): number =>
      isMinor(family) ? 0 : weightOf(family) / Math.sqrt(tick - Number(family.ended) + YOUNG_TICKS);
    const ended = history.families
      .filter((family) => family.ended !== null)
      .sort((a, b) => importance(a) - importance(b));
    const merged = ended.slice(0, Math.max(ended.filter(isMinor).length, history.families.length - KEPT_FAMILIES));
    for (const family of merged) {
      for (const founder of foundersOf(family)) this.tree.unpin(founder);
      this.accounts.merge(family, mergeIntoParent(history, family));
    }
    return merged.length > 0;
  }

  /** By label. */
  countMembers(): number[] {
    return finish(this.countMembersInParts());
  }

  private *countMembersInParts(): Generator<void, number[]> {
    const { tree } = this;
    const members = new Array<number>(this.history.families.length + 1).fill(0);
    (yield* tree.creatures.countLabelsInParts()).forEach((count, index) => {
      if (count > 0) members[tree.labelWithin(Math.floor(index / LABELS), index % LABELS)] += count;
    });
    return members;
  }

  /** How many members each family has now. */
  sample(tick: number, counts: readonly number[] = this.countMembers()): Sample {
    const { population, trades } = this.tree.creatures;
    const ids = [NO_FAMILY_ID, ...this.history.families.map(({ id }) => id)];
    return {
      tick,
      population,
      ids: ids.filter((_, label) => counts[label] > 0),
      members: counts.filter((members) => members > 0),
      ...(trades && { trades: trades.names.map((_, trade) => trades.populationOf(trade)) }),
    };
  }

  /** Of the family's trade, or of all creatures. It is at least 1. */
  private peersOf({ trade }: Family): number {
    const { trades, population } = this.tree.creatures;
    return Math.max(1, trades && trade ? trades.populationOf(trades.names.indexOf(trade)) : population);
  }

  private surveyFamilies(tick: number, counts: readonly number[]): SurveyedFamily[] {
    const { history } = this;
    // By id: the members of the families within it, and those among them that have kept its trade.
    const clades = new Map(history.families.map(({ id, trade }) => [id, { trade, members: 0, ofTrade: 0 }]));
    const surveyed: SurveyedFamily[] = [];
    for (let label = history.families.length; label > 0; label--) {
      const family = history.families[label - 1];
      const own = counts[label];
      const below = clades.get(family.id);
      const members = own + (below?.members ?? 0);
      const peers = own + (below?.ofTrade ?? 0);
      if (!family.lastsOn && members === 0) continue;
      const above = clades.get(family.parent);
      if (above) above.members += members;
      if (above && above.trade === family.trade) above.ofTrade += peers;
      const clade = { members: peers, share: peers / this.peersOf(family), tick };
      if (family.start.tick === tick) family.start = clade;
      surveyed.push({ family, members: own, clade, lastsOn: members > 0 });
    }
    return surveyed.reverse();
  }

  /** Whether the survey of this tick looks for new families. */
  isFoundingTick(tick: number): boolean {
    return tick % (tick - this.history.firstTick < YOUNG_TICKS ? SURVEY_TICKS : FOUNDING_TICKS) === 0;
  }

  /** Call it after each tick. It yields where the world can be painted, and returns the tick's events. */
  *survey(setup: Setup): Generator<void, WorldEvent[]> {
    const { tree, history } = this;
    const { tick } = setup;
    this.accounts.advance(tick);
    if (tick % SURVEY_TICKS !== 0) return [];
    if (this.isFoundingTick(tick)) {
      const samples = yield* takeSamples(tree.creatures, this.founding);
      this.accounts.collect();
      dropDeadCofounders(tree, history);
      const changes = [this.mergeEndedFamilies(tick), this.foundFamilies(setup, samples)];
      if (changes.includes(true)) this.relabel();
    }
    const counts = yield* this.countMembersInParts();
    const sample = this.sample(tick, counts);
    addSample(history, sample);
    const surveyed = this.surveyFamilies(tick, counts);
    const events = findEvents(history, { tick, families: surveyed, noun: tree.creatures.noun });
    for (const { family, members, clade, lastsOn } of surveyed) {
      if (members > family.peak.members) family.peak = { members, share: members / this.peersOf(family), tick };
      const isTelling = !family.trade || this.peersOf(family) >= FEWEST_PEERS;
      if (isTelling && clade.share > family.height.share) family.height = clade;
      // A mutant that had left the family's trade can have young that return to it.
      family.ended = members > 0 ? null : (family.ended ?? tick);
      family.members = members;
      family.weight += members / this.peersOf(family);
      family.lastsOn = lastsOn;
    }
    return events;
  }
}
