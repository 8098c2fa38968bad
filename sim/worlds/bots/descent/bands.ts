// The families as the window draws them.
import { FAMILY_PIXELS, pixelOf } from '../../../core/picture.ts';
import type { Band, Descent } from '../../../core/story.ts';
import type { BotsSetup } from '../geometry.ts';
import type { Families } from './families.ts';
import { UNNAMED } from './saga.ts';

const UNNAMED_PIXEL = pixelOf('#3a4354');
/** A larger world is not counted anew for each look, but shown as at its last survey. */
const MOST_CELLS_COUNTED = 1 << 20;

export function descentOf(families: Families, { tick, width, height }: BotsSetup): Descent {
  const { tree, saga } = families;
  const now =
    width * height > MOST_CELLS_COUNTED ? { ...saga.samples[saga.samples.length - 1], tick } : families.sample(tick);
  const samples = [...saga.samples.filter((sample) => sample.tick < tick), now];
  const sharesOf = (id: number): number[] =>
    samples.map(({ population, ids, members }) => (members[ids.indexOf(id)] ?? 0) / Math.max(1, population));
  const bands = saga.families.map(({ id, name, hue, founder, ended, peak, habits, ...family }): Band => {
    const parent = saga.families.find((other) => other.id === family.parent);
    return {
      id,
      parent: parent?.id ?? null,
      label: name,
      colour: FAMILY_PIXELS[hue],
      shares: sharesOf(id),
      family: {
        founder: tree.describe(founder),
        ended,
        members: now.members[now.ids.indexOf(id)] ?? 0,
        peak,
        habits,
        parent: parent ? { name: parent.name, genome: tree.describe(parent.founder).genome } : null,
      },
    };
  });
  return {
    title: 'Families',
    help: 'Each family’s share of the bots. A family is drawn within the one that it arose in.',
    ticks: samples.map((sample) => sample.tick),
    bands: [
      { id: UNNAMED, parent: null, label: 'In no family', colour: UNNAMED_PIXEL, shares: sharesOf(UNNAMED) },
      ...bands,
    ],
  };
}

/** By label, out of 256: how brightly a family is lit when a band is. Its offshoots glow. */
export function lightByLabel({ saga }: Families, band: number): number[] {
  const clade = new Set(band === UNNAMED ? [] : [band]);
  for (const { id, parent } of saga.families) if (clade.has(parent)) clade.add(id);
  return [UNNAMED, ...saga.families.map(({ id }) => id)].map((id) => (id === band ? 256 : clade.has(id) ? 120 : 24));
}
