// What a family's account shows, as shares and sentences.
import {
  type Diet,
  deathsOf,
  energyByDiet,
  type FamilyAccount,
  type Flow,
  isSameParty,
  type LifeCounts,
  type Party,
  type Range,
  type Source,
} from '../../../sim/genetics/accounts/messages.ts';
import { sum } from '../../../sim/host/messages.ts';
import { counted, figure, percent } from '../../format.ts';

/** With fewer deaths, a mean or a share of them is only a hint. */
export const ENOUGH_DEATHS = 30;
/** Two families are said to differ from this ratio of means, or this gap between shares. */
const LEAST_RATIO = 1.3;
const LEAST_GAP = 0.2;

export interface Share<Of> {
  readonly of: Of;
  readonly share: number;
}

/** The largest first. What has no amount is left out. */
function sharesOf<Of>(amounts: readonly (readonly [Of, number])[]): Share<Of>[] {
  const total = sum(amounts.map(([, amount]) => amount));
  return amounts
    .filter(([, amount]) => amount > 0)
    .map(([of, amount]) => ({ of, share: amount / total }))
    .sort((a, b) => b.share - a.share);
}

/** The other end of a flow. The family itself is `kin`. */
export type Partner = Party | Source | 'kin';

const partnerOf = (family: Party, other: Party | Source): Partner => (isSameParty(other, family) ? 'kin' : other);

export const foodOf = (family: Party, flows: readonly Flow[]): Share<Partner>[] =>
  sharesOf(
    flows.filter(({ eater }) => isSameParty(eater, family)).map((flow) => [partnerOf(family, flow.eaten), flow.energy]),
  );

export const eatersOf = (family: Party, flows: readonly Flow[]): Share<Partner>[] =>
  sharesOf(
    flows.filter(({ eaten }) => isSameParty(eaten, family)).map((flow) => [partnerOf(family, flow.eater), flow.energy]),
  );

/** As `foodOf`, with all other families as one. */
export const dietOf = (family: Party, flows: readonly Flow[]): Share<Diet>[] =>
  sharesOf(energyByDiet(flows.filter(({ eater }) => isSameParty(eater, family))));

export const CAUSES = {
  starved: { label: 'Hunger', predicate: 'starve' },
  old: { label: 'Old age', predicate: 'die of old age' },
  eaten: { label: 'Being eaten', predicate: 'are eaten' },
  overgrown: { label: 'Being overgrown', predicate: 'are overgrown' },
  removed: { label: 'Your changes', predicate: 'die by your changes' },
} as const;
type Cause = keyof typeof CAUSES;

export const causesOf = (lives: LifeCounts): Share<Cause>[] =>
  sharesOf((Object.keys(CAUSES) as Cause[]).map((cause) => [cause, lives[cause]]));

export const lifeSpanOf = (lives: LifeCounts): number => lives.ages / deathsOf(lives);

/** What the figures of a life rest on. */
export function evidenceOf({ total }: FamilyAccount): string {
  const deaths = deathsOf(total);
  if (deaths === 0) return `None has died since tick ${figure(total.from)}, so nothing is known of a whole life.`;
  const basis = `${counted(deaths, 'death')} since tick ${figure(total.from)}`;
  return deaths < ENOUGH_DEATHS ? `From only ${basis}: too few to be sure.` : `From ${basis}.`;
}

const DIET_WORDS: Readonly<Record<Diet, string>> = {
  sun: 'sunlight',
  food: 'what lies about',
  kin: 'its own kin',
  prey: 'other families',
};

/** The one whose share is the most above the parent's, if that is far enough. */
function widestGap<Of>(own: readonly Share<Of>[], parents: readonly Share<Of>[]): [Of, string, string] | null {
  if (own.length === 0 || parents.length === 0) return null;
  const [widest] = own
    .map(({ of, share }) => ({ of, share, was: parents.find((each) => each.of === of)?.share ?? 0 }))
    .sort((a, b) => b.share - b.was - (a.share - a.was));
  return widest.share - widest.was >= LEAST_GAP ? [widest.of, percent(widest.share), percent(widest.was)] : null;
}

/** How its life in the world has differed from its parent's. */
export function contrastsOf(own: FamilyAccount, parent: FamilyAccount): string[] {
  if (Math.min(deathsOf(own.total), deathsOf(parent.total)) < ENOUGH_DEATHS) {
    return ['Too few of them have died for their lives to be compared.'];
  }
  const spans = [own, parent].map(({ total }) => lifeSpanOf(total));
  const [span, parentSpan] = spans.map((ticks) => figure(Math.round(ticks)));
  const diet = widestGap(dietOf(own, own.total.flows), dietOf(parent, parent.total.flows));
  const cause = widestGap(causesOf(own.total), causesOf(parent.total));
  const found = [
    diet && `It gets ${diet[1]} of its energy from ${DIET_WORDS[diet[0]]}, against ${diet[2]}.`,
    Math.max(...spans) >= LEAST_RATIO * Math.min(...spans) &&
      `Its life is ${spans[0] > spans[1] ? 'longer' : 'shorter'}: ${span} ticks, against ${parentSpan}.`,
    cause && `${cause[1]} of them ${CAUSES[cause[0]].predicate}, against ${cause[2]}.`,
  ].filter((each) => typeof each === 'string');
  return found.length > 0 ? found : ['Their diets, life spans and deaths are much alike.'];
}

const FEWEST_MAPPED = 20;
/** It lives in the half of the world that holds this share of it. */
const MOST = 0.75;
const LIGHT_GAP = 0.15;

/** Which half of the world holds most of it along one axis, if any does. `placeOf` runs from 0 to 1. */
function halfOf(members: readonly number[], placeOf: (part: number) => number, names: readonly string[]): string {
  const total = sum(members);
  const shareWithin = (from: number): number =>
    sum(members.filter((_, part) => placeOf(part) >= from && placeOf(part) < from + 0.5)) / total;
  const shares = [0, 0.5].map(shareWithin);
  return names.find((_, half) => shares[half] >= MOST) ?? '';
}

export function describeRange({ columns, rows, members, light }: Range): string {
  const total = sum(members);
  if (total < FEWEST_MAPPED) return `With only ${figure(total)} counted, little can be said of where it lives.`;
  const down = halfOf(members, (part) => (Math.floor(part / columns) + 0.5) / rows, ['north', 'south']);
  const across = halfOf(members, (part) => ((part % columns) + 0.5) / columns, ['west', 'east']);
  const where = [down, across].filter(Boolean).join('-');
  const spread = `${percent(Math.max(0.01, members.filter(Boolean).length / members.length))} of the world`;
  const excess = light.all > 0 ? light.own / light.all - 1 : 0;
  const sun =
    Math.abs(excess) < LIGHT_GAP
      ? ''
      : ` It gets ${percent(Math.abs(excess))} ${excess > 0 ? 'more' : 'less'} sun than the average.`;
  return `Ranges over ${spread}${where && `, mostly in the ${where}`}.${sun}`;
}
