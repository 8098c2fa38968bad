// The accounts' totals as tables. The bots that are in no family have an empty name, as in the census.
import type { Table } from '../../core/descent.ts';
import type { Families } from '../descent/families.ts';
import { type Family, NO_FAMILY_ID } from '../descent/family-history.ts';
import { nameOf } from '../descent/identity.ts';
import { deathsOf, type Flow, type LifeCounts, type Stretch } from './messages.ts';

type Row = Readonly<Record<string, string | number>>;

const NONE = 'none';

const namesOf = (families: Families): Map<number, string> =>
  new Map([[NO_FAMILY_ID, ''], ...families.history.families.map((each) => [each.id, nameOf(families, each)] as const)]);

function countsOf(lives: Stretch & LifeCounts): Row {
  const { births, buds, starved, old, eaten, overgrown, removed, ages, young, from } = lives;
  const deaths = deathsOf(lives);
  const meanOf = (sum: number): string | number => (deaths === 0 ? '' : Math.round((1000 * sum) / deaths) / 1000);
  return {
    ...{ births, buds, starved, old, eaten, other: overgrown + removed, removed },
    ...{ lifespan: meanOf(ages), young: meanOf(young), since: from },
  };
}

export function speciesTable(families: Families): Table {
  const { tree, history, accounts } = families;
  const statement = accounts.statement('total');
  const members = families.countMembers();
  const names = namesOf(families);
  const rowOf = (family: Family | null, label: number): Row => {
    const { id = NO_FAMILY_ID, parent = NO_FAMILY_ID, trade = '', ended = null } = family ?? {};
    return {
      family: names.get(id) ?? '',
      parent: names.get(parent) ?? '',
      origin_time: family ? tree.originOf(family.founder).born : history.firstTick,
      // One that has died out since the last survey is first found to have ended now.
      destruction_time: family && members[label] === 0 ? (ended ?? statement.to) : NONE,
      count: members[label],
      ...countsOf(statement.of(id)),
      trade,
      id,
    };
  };
  const rows = [null, ...history.families].map(rowOf);
  return { header: Object.keys(rows[0]), rows: rows.map((row) => Object.values(row)) };
}

export function webTable(families: Families): Table {
  const { flows, from } = families.accounts.statement('total');
  const names = namesOf(families);
  const endOf = (end: Flow['eaten']): { name: string; trade: string; id: number | string } =>
    typeof end === 'string'
      ? { name: end, trade: '', id: '' }
      : { name: names.get(end.family) ?? '', trade: end.trade ?? '', id: end.family };
  return {
    header: ['eater', 'eaten', 'energy', 'eaterTrade', 'eatenTrade', 'eaterId', 'eatenId', 'since'],
    rows: flows.map((flow) => {
      const eater = endOf(flow.eater);
      const eaten = endOf(flow.eaten);
      return [eater.name, eaten.name, flow.energy, eater.trade, eaten.trade, eater.id, eaten.id, from];
    }),
  };
}
