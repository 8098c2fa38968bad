// Groups the genotypes into families, and keeps their story. A family's label is its place in the list, from 1.
import type { WorldEvent } from '../../../core/story.ts';
import type { BotsSetup } from '../geometry.ts';
import { COUNTER } from '../layout.ts';
import { findFoundings } from './founding.ts';
import { familyName } from './names.ts';
import { type Finding, tellNews } from './news.ts';
import {
  addSample,
  type Family,
  foldFamily,
  MOST_FAMILIES,
  type Saga,
  type Sample,
  SURVEY_TICKS,
  UNNAMED,
} from './saga.ts';
import { countWorkingOrgans, habitsOf, type Tally, tally } from './tally.ts';
import type { Tree } from './tree.ts';

/** New families are looked for in every survey of a young world, and then at this interval. */
const FOUNDING_TICKS = 250;
const YOUNG_TICKS = 1000;
/** Beyond this many families, those that have ended are folded into their parents, the least first. */
const KEPT_FAMILIES = 150;
/** A line that dies out before it has held this share of the bots is forgotten at once. */
const SHARE_THAT_MATTERS = 0.05;

export class Families {
  constructor(
    readonly tree: Tree,
    readonly saga: Saga,
  ) {
    if (saga.families.length > 0) this.relabel();
  }

  get founders(): number[] {
    return this.saga.families.map(({ founder }) => founder);
  }

  familyOf(genotype: number): Family | undefined {
    return this.saga.families[this.tree.labelOf(genotype) - 1];
  }

  /** Also sorts the list, parents first. */
  private relabel(): void {
    const { tree, saga } = this;
    const depths = new Map(saga.families.map((family) => [family, tree.originOf(family.founder).depth]));
    saga.families.sort((a, b) => Number(depths.get(a)) - Number(depths.get(b)) || a.id - b.id);
    for (const [index, { founder }] of saga.families.entries()) tree.pin(founder, index + 1);
    tree.grid.kernel.handDownFamilies();
    for (const family of saga.families) {
      const above = tree.parentOf(family.founder);
      family.parent = (above && this.familyOf(above)?.id) || UNNAMED;
    }
  }

  private foundFamilies({ seed, tick }: BotsSetup): boolean {
    const { tree, saga } = this;
    const foundings = findFoundings(tree, new Set(this.founders)).slice(0, MOST_FAMILIES - saga.families.length);
    for (const { genotype, hue } of foundings) {
      const { born, place } = tree.originOf(genotype);
      const none = { members: 0, share: 0, tick };
      const taken = saga.families.map(({ name }) => name);
      saga.families.push({
        id: ++saga.lastId,
        name: familyName(seed, born, place, taken),
        founder: genotype,
        parent: UNNAMED,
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

  private foldFamilies(tick: number): boolean {
    const { saga } = this;
    const isTrifle = ({ lastsOn, height }: Family): boolean => !lastsOn && height.share < SHARE_THAT_MATTERS;
    const worth = (family: Family): number =>
      isTrifle(family) ? 0 : family.weight / Math.sqrt(tick - Number(family.ended) + YOUNG_TICKS);
    const ended = saga.families.filter((family) => family.ended !== null).sort((a, b) => worth(a) - worth(b));
    const folded = ended.slice(0, Math.max(ended.filter(isTrifle).length, saga.families.length - KEPT_FAMILIES));
    for (const family of folded) {
      this.tree.unpin(family.founder);
      foldFamily(saga, family);
    }
    return folded.length > 0;
  }

  /** How many bots each family has now. */
  sample(tick: number, tallies: readonly Tally[] = tally(this.tree, this.saga.families.length)): Sample {
    const ids = [UNNAMED, ...this.saga.families.map(({ id }) => id)];
    return {
      tick,
      population: this.tree.grid.counters.sum(COUNTER.population),
      ids: ids.filter((_, label) => tallies[label].members > 0),
      members: tallies.map(({ members }) => members).filter((members) => members > 0),
    };
  }

  private findingsOf(setup: BotsSetup, tallies: readonly Tally[]): Finding[] {
    const { tree, saga } = this;
    const population = Math.max(1, tree.grid.counters.sum(COUNTER.population));
    const below = new Map<number, number>();
    const findings: Finding[] = [];
    for (let label = saga.families.length; label > 0; label--) {
      const [family, counts] = [saga.families[label - 1], tallies[label]];
      if (!family.lastsOn) continue;
      const members = counts.members + (below.get(family.id) ?? 0);
      below.set(family.parent, members + (below.get(family.parent) ?? 0));
      const clade = { members, share: members / population, tick: setup.tick };
      if (family.start.tick === setup.tick) family.start = clade;
      findings.push({ family, counts, clade, workingOrgans: (): number => countWorkingOrgans(tree, setup, label) });
    }
    return findings.reverse();
  }

  /** To be called after each tick. Returns its news. */
  survey(setup: BotsSetup): WorldEvent[] {
    const [{ tree, saga }, { tick }] = [this, setup];
    if (tick % SURVEY_TICKS !== 0) return [];
    if (tick % FOUNDING_TICKS === 0 || tick - saga.firstTick < YOUNG_TICKS) {
      const changes = [this.foldFamilies(tick), this.foundFamilies(setup)];
      if (changes.includes(true)) this.relabel();
    }
    const tallies = tally(tree, saga.families.length);
    const sample = this.sample(tick, tallies);
    addSample(saga, sample);
    const findings = this.findingsOf(setup, tallies);
    const news = tellNews(saga, tick, findings);
    for (const { family, counts, clade } of findings) {
      const { members } = counts;
      const share = members / Math.max(1, sample.population);
      if (members > family.peak.members) [family.peak, family.habits] = [{ members, share, tick }, habitsOf(counts)];
      if (clade.share > family.height.share) family.height = clade;
      if (members === 0) family.ended ??= tick;
      family.members = members;
      family.weight += share;
      family.lastsOn = clade.members > 0;
    }
    return news;
  }
}
