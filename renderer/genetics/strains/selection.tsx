// Which of two strains selection favours, as far as this run shows.
import type { JSX } from 'preact';
import {
  ALL_OTHERS,
  describeCoefficient,
  type Estimate,
  LEAST_GENERATIONS,
  type Pair,
  type StrainFacts,
  type StrainSample,
  selectionIn,
} from '../../../sim/core/strains/messages.ts';
import { figure } from '../../format.ts';
import { type Options, Select } from '../../ui/fields.tsx';

const MEANING =
  'The selection coefficient: the change in ln(first ÷ second) for each generation. At +0.1, the first gains about a tenth on the second in each.';

/** `name` is that of the first of the two. */
export function Coefficient({ estimate, name }: { readonly estimate: Estimate; readonly name: string }): JSX.Element {
  const { value, interval } = describeCoefficient(estimate);
  return (
    <p class="coefficient" title={MEANING}>
      Selection on {name}: <b>{value}</b> a generation <span class="help">95% interval {interval}</span>
    </p>
  );
}

interface SelectionProps {
  readonly strains: readonly StrainFacts[];
  readonly samples: readonly StrainSample[];
  readonly pair: Pair;
  onChoose(pair: Pair): void;
}

function Finding({ strains, samples, pair }: Omit<SelectionProps, 'onChoose'>): JSX.Element {
  const [first, second] = pair.map((index) => strains[index]);
  // Bots that the user has added or renamed are not the work of selection.
  const editedAt = Math.max(first.editedAt, second?.editedAt ?? 0);
  const found = selectionIn(
    samples.filter(({ tick }) => tick >= editedAt),
    pair,
  );
  if (!found) return <p class="help">The two were not both alive in these ticks.</p>;
  const { from, to, generations, coefficient } = found;
  const span = `${figure(Math.floor(generations * 10) / 10)} generations, from tick ${figure(from)} to ${figure(to)}`;
  const lost = [first, second].find((each) => each?.count === 0);
  if (!coefficient) {
    return (
      <p class="help">
        {lost ? `${lost.name} died out too soon to measure selection` : 'It is too early to measure selection'}, which
        takes {LEAST_GENERATIONS} generations. There were {span}.
      </p>
    );
  }
  const leader = coefficient.mean > 0 ? first.name : (second?.name ?? 'the rest');
  const isClear = coefficient.low > 0 || coefficient.high < 0;
  return (
    <>
      <Coefficient estimate={coefficient} name={first.name} />
      <p class="help">
        Over {span}, {isClear ? `${leader} gained steadily` : 'the change could be selection or luck'}. One run shows
        little: World ▸ Experiment repeats it on other seeds.
      </p>
    </>
  );
}

export function SelectionReport({ onChoose, ...shown }: SelectionProps): JSX.Element {
  const { strains, pair } = shown;
  const [first, second] = pair;
  const options: Options = strains.map(({ name }, index) => [String(index), name]);
  const chooseFirst = (index: number): void => onChoose([index, index === second ? first : second]);
  const facts = (index: number): JSX.Element => {
    const { births, generation } = strains[index] ?? {};
    return (
      <p class="help" title="The offspring born into the strain, and the mean generation of its living bots">
        {births !== undefined && `${figure(births)} born`}
        <br />
        {typeof generation === 'number' && `Generation ${figure(Math.round(generation))}`}
      </p>
    );
  };
  return (
    <section class="selection" aria-label="Selection">
      <div class="versus">
        <Select
          label="First strain"
          isBare
          value={String(first)}
          options={options}
          onChange={(index) => chooseFirst(Number(index))}
        />
        <span class="help">against</span>
        <Select
          label="Second strain"
          isBare
          value={String(second)}
          options={[...options.toSpliced(first, 1), [String(ALL_OTHERS), 'All others']]}
          onChange={(index) => onChoose([first, Number(index)])}
        />
        {facts(first)}
        <span />
        {facts(second)}
      </div>
      <Finding {...shown} />
    </section>
  );
}
