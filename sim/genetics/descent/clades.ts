// The families as the window draws them.

import type { Clade, Descent } from '../../core/descent.ts';
import type { Families } from './families.ts';
import { NO_FAMILY_ID } from './family-history.ts';
import { keyOf, NO_FAMILY_PIXEL, nameOf, pixelOfFamily } from './identity.ts';

/** A larger world is shown as at its last survey, since counting it for each frame would be slow. */
const MOST_CELLS_COUNTED = 1 << 20;

export function descentOf(families: Families, tick: number): Descent {
  const { tree, history } = families;
  const now =
    tree.memory.cells > MOST_CELLS_COUNTED
      ? { ...history.samples[history.samples.length - 1], tick }
      : families.sample(tick);
  const samples = [...history.samples.filter((sample) => sample.tick < tick), now];
  const sharesOf = (id: number): number[] =>
    samples.map(({ population, ids, members }) => (members[ids.indexOf(id)] ?? 0) / Math.max(1, population));
  const clades = history.families.map((family): Clade => {
    const { id, name, founder, ended, peak, trade } = family;
    const parent = history.families.find((other) => other.id === family.parent);
    return {
      id,
      key: keyOf(families, family),
      parent: parent?.id ?? null,
      label: nameOf(families, family),
      colour: pixelOfFamily(family),
      shares: sharesOf(id),
      family: {
        founder: tree.describe(founder),
        originalName: name,
        ended,
        members: now.members[now.ids.indexOf(id)] ?? 0,
        peak,
        ...(trade && { trade }),
        parent: parent ? { name: nameOf(families, parent), genome: tree.describe(parent.founder).genome } : null,
      },
    };
  });
  const tradeShares = tree.creatures.trades?.names.map((trade, index) => [
    trade,
    samples.map(({ population, trades }) => (trades?.[index] ?? population) / Math.max(1, population)),
  ]);
  return {
    title: 'Families',
    help: `Each family’s share of the ${tree.creatures.noun}s. A family is drawn within the one that it arose in.`,
    ticks: samples.map((sample) => sample.tick),
    populations: samples.map((sample) => sample.population),
    ...(tradeShares && { tradeShares: Object.fromEntries(tradeShares) }),
    clades: [
      {
        id: NO_FAMILY_ID,
        parent: null,
        label: 'In no family',
        colour: NO_FAMILY_PIXEL,
        shares: sharesOf(NO_FAMILY_ID),
      },
      ...clades,
    ],
  };
}

/** By family label, out of 256: full for the family of this key, half for its descendants, and dim for the rest. */
export function brightnessByLabel(families: Families, key: number): number[] {
  const { history } = families;
  const found = history.families.find((family) => keyOf(families, family) === key);
  const highlighted = key === NO_FAMILY_ID ? key : found?.id;
  const clade = new Set(found ? [found.id] : []);
  for (const { id, parent } of history.families) if (clade.has(parent)) clade.add(id);
  const ids = [NO_FAMILY_ID, ...history.families.map(({ id }) => id)];
  return ids.map((id) => (id === highlighted ? 256 : clade.has(id) ? 120 : 24));
}
