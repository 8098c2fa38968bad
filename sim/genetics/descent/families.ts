// Groups the genotypes into families, and keeps their history. A family's label is its position in the list, from 1.
import type { WorldEvent } from '../../core/events.ts';
import type { Setup } from '../../core/world.ts';
import type { Census, Habits } from './creatures.ts';
import { findEvents, type SurveyedFamily } from './events.ts';
import {
  addSample,
  type Family,
  type FamilyHistory,
  MOST_FAMILIES,
  mergeIntoParent,
  NO_FAMILY_ID,
  type Sample,
  SURVEY_TICKS,
} from './family-history.ts';
import { findFoundings } from './founding.ts';
import { familyName } from './names.ts';
import type { Tree } from './tree.ts';

/** New families are looked for in every survey of a young world, and then at this interval. */
const FOUNDING_TICKS = 250;
const YOUNG_TICKS = 1000;
/** Beyond this many families, those that have ended are merged into their parents, the least important first. */
const KEPT_FAMILIES = 150;
/** A clade that dies out before it has held this share of the population is merged at once. */
const LEAST_SHARE_KEPT = 0.05;

export class Families {
  constructor(
    readonly tree: Tree,
    readonly history: FamilyHistory,
    private readonly habits: Habits,
  ) {
    if (history.families.length > 0) this.relabel();
  }

  get founders(): number[] {
    return this.history.families.map(({ founder }) => founder);
  }

  familyOf(genotype: number): Family | undefined {
    return this.history.families[this.tree.labelOf(genotype) - 1];
  }

  /** Sorts the list with parents first, and assigns the labels again. */
  private relabel(): void {
    const { tree, history } = this;
    const depths = new Map(history.families.map((family) => [family, tree.originOf(family.founder).depth]));
    history.families.sort((a, b) => Number(depths.get(a)) - Number(depths.get(b)) || a.id - b.id);
    for (const [index, { founder }] of history.families.entries()) tree.pin(founder, index + 1);
    tree.memory.kernel.handDownFamilies();
    for (const family of history.families) {
      const above = tree.parentOf(family.founder);
      family.parent = (above && this.familyOf(above)?.id) || NO_FAMILY_ID;
    }
  }

  private foundFamilies({ seed, tick }: Setup): boolean {
    const { tree, history } = this;
    const foundings = findFoundings(tree, new Set(this.founders), this.habits.founding).slice(
      0,
      MOST_FAMILIES - history.families.length,
    );
    for (const { genotype, hue } of foundings) {
      const { born, place } = tree.originOf(genotype);
      const none = { members: 0, share: 0, tick };
      const taken = history.families.map(({ name }) => name);
      history.families.push({
        id: ++history.lastId,
        name: familyName(seed, born, place, taken),
        founder: genotype,
        parent: NO_FAMILY_ID,
        hue,
        members: 0,
        ended: null,
        peak: none,
        habits: '',
        weight: 0,
        start: none,
        height: none,
        lastsOn: true,
      });
    }
    return foundings.length > 0;
  }

  private mergeEndedFamilies(tick: number): boolean {
    const { history } = this;
    const isMinor = ({ lastsOn, height }: Family): boolean => !lastsOn && height.share < LEAST_SHARE_KEPT;
    const importance = (family: Family): number =>
      isMinor(family) ? 0 : family.weight / Math.sqrt(tick - Number(family.ended) + YOUNG_TICKS);
    const ended = history.families
      .filter((family) => family.ended !== null)
      .sort((a, b) => importance(a) - importance(b));
    const merged = ended.slice(0, Math.max(ended.filter(isMinor).length, history.families.length - KEPT_FAMILIES));
    for (const family of merged) {
      this.tree.unpin(family.founder);
      mergeIntoParent(history, family);
    }
    return merged.length > 0;
  }

  /** By label. */
  private takeCensus(): Census[] {
    const { tree, habits } = this;
    const censuses = Array.from({ length: this.history.families.length + 1 }, (_, label) =>
      habits.newCensus((visit) => tree.creatures.forEachHead((head) => tree.labelAt(head) === label && visit(head))),
    );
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

  private surveyFamilies(tick: number, censuses: readonly Census[]): SurveyedFamily[] {
    const { tree, history } = this;
    const population = Math.max(1, tree.creatures.population);
    const below = new Map<number, number>();
    const surveyed: SurveyedFamily[] = [];
    for (let label = history.families.length; label > 0; label--) {
      const family = history.families[label - 1];
      const census = censuses[label];
      if (!family.lastsOn) continue;
      const members = census.members + (below.get(family.id) ?? 0);
      below.set(family.parent, members + (below.get(family.parent) ?? 0));
      const clade = { members, share: members / population, tick };
      if (family.start.tick === tick) family.start = clade;
      surveyed.push({ family, census, clade });
    }
    return surveyed.reverse();
  }

  /** Call it after each tick. Returns the tick's events. */
  survey(setup: Setup): WorldEvent[] {
    const { tree, history } = this;
    const { tick } = setup;
    if (tick % SURVEY_TICKS !== 0) return [];
    if (tick % FOUNDING_TICKS === 0 || tick - history.firstTick < YOUNG_TICKS) {
      const changes = [this.mergeEndedFamilies(tick), this.foundFamilies(setup)];
      if (changes.includes(true)) this.relabel();
    }
    const censuses = this.takeCensus();
    const sample = this.sample(tick, censuses);
    addSample(history, sample);
    const surveyed = this.surveyFamilies(tick, censuses);
    const events = findEvents(
      history,
      { tick, families: surveyed, creatures: `${tree.creatures.noun}s` },
      this.habits.firsts,
    );
    for (const { family, census, clade } of surveyed) {
      const { members } = census;
      const share = members / Math.max(1, sample.population);
      if (members > family.peak.members) {
        family.peak = { members, share, tick };
        family.habits = this.habits.describe(census);
      }
      if (clade.share > family.height.share) family.height = clade;
      if (members === 0) family.ended ??= tick;
      family.members = members;
      family.weight += share;
      family.lastsOn = clade.members > 0;
    }
    return events;
  }
}
