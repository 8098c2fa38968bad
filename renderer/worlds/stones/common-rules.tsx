// The rules of thumb that most stones follow: now, and over time.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ChartSpec } from '../../../sim/host/messages.ts';
import { sum } from '../../../sim/host/messages.ts';
import { keyOfRule, type Moment, type SimpleRule } from '../../../sim/worlds/stones/messages.ts';
import { percent } from '../../format.ts';
import { Chart } from '../../panels/chart.tsx';
import { useLearning } from './learning.ts';
import { RulePictures } from './rule-pictures.tsx';
import { labelOf } from './words.ts';

const COLOURS: readonly string[] = ['#f9e868', '#56a8ff', '#b0f7e6', '#c45a22'];
const OTHERS = { name: 'Other rules', colour: '#4a5568' } as const;

const shareOf = (rule: SimpleRule, { rules }: Moment): number =>
  rules.find((each) => keyOfRule(each.rule) === keyOfRule(rule))?.share ?? 0;

export function CommonestRule(): JSX.Element | null {
  const { past: [first] = [], now } = useLearning() ?? {};
  if (!now) return null;
  const [commonest] = now.rules;
  return (
    <section class="commonest-rule">
      <h3 title="A short rule that comes nearest to what a stone’s network does, in the situations that the stones are in, and the share of the stones that follow it">
        The commonest rule
        <span>
          {percent(commonest.share)}{' '}
          {first && first.tick < now.tick
            ? `now, ${percent(shareOf(commonest.rule, first))} at first`
            : 'of the stones'}
        </span>
      </h3>
      <RulePictures rule={commonest.rule} />
    </section>
  );
}

/** The commonest of now, and then those that were ever commonest. They are ordered so that they keep their colours. */
function leadingRules(moments: readonly Moment[]): SimpleRule[] {
  const byShare = moments.flatMap(({ rules }) => rules).sort((a, b) => b.share - a.share);
  const ranked = [moments[moments.length - 1].rules[0], ...byShare];
  const rules = [...new Map(ranked.map(({ rule }) => [keyOfRule(rule), rule])).values()].slice(0, COLOURS.length);
  return rules.sort((a, b) => keyOfRule(a).localeCompare(keyOfRule(b)));
}

export function RulesOverTime(): JSX.Element | null {
  const { past = [], now } = useLearning() ?? {};
  const moments = now ? [...past.filter(({ tick }) => tick < now.tick), now] : [];
  const rules = now ? leadingRules(moments) : [];
  const names = [...rules.map(labelOf), OTHERS.name];
  const spec = useMemo(
    (): ChartSpec => ({
      title: 'The commonest rules over time',
      style: 'shares',
      series: names.map((stat, index) => ({ stat, colour: index < rules.length ? COLOURS[index] : OTHERS.colour })),
    }),
    [names.join()],
  );
  if (!now) return null;
  const columns = rules.map((rule) => moments.map((moment) => shareOf(rule, moment)));
  const others = moments.map((_, at) => Math.max(0, 1 - sum(columns.map((column) => column[at]))));
  const stats = Object.fromEntries([...columns, others].map((column, index) => [names[index], column]));
  return (
    <div class="stones-chart">
      <Chart
        spec={spec}
        stats={names.map((name) => ({ name, label: name, help: 'Among a sample of 100 stones at most.' }))}
        data={{ ticks: moments.map(({ tick }) => tick), stats, comparedStats: null }}
      />
    </div>
  );
}
