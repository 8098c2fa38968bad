// Groups the genotypes into families, and keeps their history. A family's label is its position in the list, from 1.
import type { WorldEvent } from '../../core/events.ts';
import type { Setup } from '../../core/world.ts';
import { Accounts } from '../accounts/accounts.ts';
import type { Census, Habits } from './creatures.ts';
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
import { findFoundings } from './founding.ts';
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

export class Families {
  readonly accounts: Accounts;

  constructor(
    readonly tree: Tree,
    readonly history: FamilyHistory,
    private readonly habits: Habits,
    tick: number = history.firstTick,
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
    const censuses = this.takeCensus();
    for (const family of added) {
      const census = censuses[history.families.indexOf(family) + 1];
      const { members } = census;
      const start = { members, share: members / Math.max(1, tree.creatures.population), tick };
      Object.assign(family, { members, start, peak: start, height: start, habits: this.habits.describe(census) });
    }
    return true;
  }

  private foundFamilies({ seed, tick }: Setup): boolean {
    const { tree, history } = this;
    const foundings = findFoundings(tree, new Set(this.founders), this.habits.founding).slice(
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
    const isMinor = ({ lastsOn, height, heightInTrade = height.share, releasedAs }: Family): boolean =>
      !lastsOn && heightInTrade < LEAST_SHARE_KEPT && releasedAs === undefined;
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
    const { tree } = this;
    const members = new Array<number>(this.history.families.length + 1).fill(0);
    tree.creatures.forEachHead((head) => members[tree.labelAt(head)]++);
    return members;
  }

  /** By label. */
  private takeCensus(): Census[] {
    const { tree, habits } = this;
    const censuses = Array.from({ length: this.history.families.length + 1 }, () => habits.newCensus());
    tree.creatures.forEachHead((head) => {
      const census = censuses[tree.labelAt(head)];
      census.members++;
      habits.count(head, census);
    });
    return censuses;
  }

  /** How many members each family has now. */
  sample(tick: number, censuses: readonly Census[] = this.takeCensus()): Sample {
    const ids = [NO_FAMILY_ID, ...this.history.families.map(({ id }) => id)];
    return {
      tick,
      population: this.tree.creatures.population,
      ids: ids.filter((_, label) => censuses[label].members > 0),
      members: censuses.map(({ members }) => members).filter((members) => members > 0),
    };
  }

  /** Of the family's trade, or of all creatures. It is at least 1. */
  private peersOf({ trade }: Family): number {
    const { trades, population } = this.tree.creatures;
    return Math.max(1, trades && trade ? trades.populationOf(trades.names.indexOf(trade)) : population);
  }

  private surveyFamilies(tick: number, censuses: readonly Census[]): SurveyedFamily[] {
    const { tree, history } = this;
    const population = Math.max(1, tree.creatures.population);
    // By id: the members of the families within it, and those among them that have kept its trade.
    const clades = new Map(history.families.map(({ id, trade }) => [id, { trade, members: 0, ofTrade: 0 }]));
    const surveyed: SurveyedFamily[] = [];
    for (let label = history.families.length; label > 0; label--) {
      const family = history.families[label - 1];
      const census = censuses[label];
      const below = clades.get(family.id);
      const members = census.members + (below?.members ?? 0);
      const peers = census.members + (below?.ofTrade ?? 0);
      if (!family.lastsOn && members === 0) continue;
      const above = clades.get(family.parent);
      if (above) above.members += members;
      if (above && above.trade === family.trade) above.ofTrade += peers;
      const clade = { members, share: members / population, tick };
      if (family.start.tick === tick) family.start = clade;
      surveyed.push({ family, census, clade, ofTrade: { members: peers, share: peers / this.peersOf(family), tick } });
    }
    return surveyed.reverse();
  }

  /** Whether the survey of this tick looks for new families. */
  isFoundingTick(tick: number): boolean {
    return tick % (tick - this.history.firstTick < YOUNG_TICKS ? SURVEY_TICKS : FOUNDING_TICKS) === 0;
  }

  /** Call it after each tick. Returns the tick's events. */
  survey(setup: Setup): WorldEvent[] {
    const { tree, history } = this;
    const { tick } = setup;
    this.accounts.advance(tick);
    if (tick % SURVEY_TICKS !== 0) return [];
    if (this.isFoundingTick(tick)) {
      this.accounts.collect();
      dropDeadCofounders(tree, history);
      const changes = [this.mergeEndedFamilies(tick), this.foundFamilies(setup)];
      if (changes.includes(true)) this.relabel();
    }
    const censuses = this.takeCensus();
    const sample = this.sample(tick, censuses);
    addSample(history, sample);
    const surveyed = this.surveyFamilies(tick, censuses);
    const events = findEvents(history, { tick, families: surveyed, creatures: `${tree.creatures.noun}s` });
    for (const { family, census, clade, ofTrade } of surveyed) {
      const { members } = census;
      const share = members / Math.max(1, sample.population);
      if (members > family.peak.members) {
        family.peak = { members, share, tick };
        family.habits = this.habits.describe(census);
      }
      if (clade.share > family.height.share) family.height = clade;
      if (family.trade) family.heightInTrade = Math.max(family.heightInTrade ?? 0, ofTrade.share);
      // A mutant that had left the family's trade can have young that return to it.
      family.ended = members > 0 ? null : (family.ended ?? tick);
      family.members = members;
      family.weight += members / this.peersOf(family);
      family.lastsOn = clade.members > 0;
    }
    return events;
  }
}
