// What is told of each generation: its statistics, their charts, and its events.

import type { EventKind, WorldEvent } from '../../core/events.ts';
import { percent } from '../../core/words.ts';
import type { ChartSpec, StatSpec, Stats } from '../../core/world.ts';
import { SHAPES } from './shapes.ts';
import { ROLES, statOf, type Table } from './table.ts';
import { MEASURING_GAMES } from './yardstick.ts';

const VERBS = { attack: ['Make', 'making'], defence: ['Stop', 'stopping'] } as const;

/** In the order of a table. With these, each stored generation holds its champion. */
const SCORE_STATS: readonly StatSpec[] = ROLES.flatMap((role) =>
  SHAPES.map(({ name, label, example }) => ({
    name: statOf(role, name),
    label: `${VERBS[role][0]} ${label.toLowerCase()}`,
    help: `The champion’s score for ${VERBS[role][1]} a shape like ${example.replaceAll('.', '·')}.`,
    isUnlisted: true,
  })),
);

export const GOMOKU_STATS: readonly StatSpec[] = [
  { name: 'population', label: 'Players', help: 'Players in the generation.' },
  {
    name: 'championScore',
    label: 'Champion’s share of the points',
    help: `The share of the points that the generation’s best player takes from the classic one in ${MEASURING_GAMES} games. A draw is half.`,
  },
  ...SCORE_STATS,
];

export const statsOf = (population: number, championScore: number, champion: Table | undefined): Stats => ({
  population,
  championScore,
  ...Object.fromEntries(SCORE_STATS.map(({ name }, gene) => [name, champion?.[gene] ?? 0])),
});

/** Each chart is a stretch of the shapes. */
const GROUPS: readonly (readonly [title: string, from: number, to: number])[] = [
  ['fives and fours', 0, 5],
  ['threes', 5, 9],
  ['twos', 9, 13],
];
const LINE_COLOURS: readonly string[] = ['#f4dc55', '#56a8ff', '#a9d4ff', '#e2455f', '#f7a8b4'];

export const GOMOKU_CHARTS: readonly ChartSpec[] = [
  {
    title: 'Against the classic player',
    style: 'fractions',
    needsTick: true,
    series: [{ stat: 'championScore', colour: '#6fdcc0' }],
  },
  ...GROUPS.flatMap(([title, from, to]) =>
    ROLES.map(
      (role): ChartSpec => ({
        title: `Scores for ${VERBS[role][1]} ${title}`,
        style: 'lines',
        needsTick: true,
        series: SHAPES.slice(from, to).map(({ name }, index) => ({
          stat: statOf(role, name),
          colour: LINE_COLOURS.slice(from - to)[index],
        })),
      }),
    ),
  ),
];

const MILESTONE = 'milestone';
export const GOMOKU_EVENTS: readonly EventKind[] = [{ name: MILESTONE, label: 'A champion’s milestone' }];

const MILESTONES: readonly (readonly [share: number, words: string])[] = [
  [0.75, 'three quarters'],
  [0.5, 'half'],
  [0.25, 'a quarter'],
];

export function eventsOf(generation: number, score: number, record: number): WorldEvent[] {
  const [, words] = MILESTONES.find(([share]) => record < share && score >= share) ?? [];
  const text = `The champion of generation ${generation} is the first to take ${words} of the points from the classic player: ${percent(score)}.`;
  return words ? [{ kind: MILESTONE, text }] : [];
}
