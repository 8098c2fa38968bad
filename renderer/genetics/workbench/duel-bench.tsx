import { type Signal, signal } from '@preact/signals';
import { Eye, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Duel, type RoundName, traitInWords } from '../../../sim/genetics/messages.ts';
import { call } from '../../connection.ts';
import { figure, percent } from '../../format.ts';
import { useAnswer } from '../../ui/answers.ts';
import { Button } from '../../ui/buttons.tsx';
import { Empty } from '../../ui/empty.tsx';
import { benchConditions, geneticKind } from '../conditions.ts';
import { Coefficient } from '../strains/selection.tsx';
import { TrialJob } from '../trial-job.tsx';
import { ChoiceField } from './choice-field.tsx';
import { DishRound } from './dish-round.tsx';
import { draft } from './drafts.ts';
import { type Choice, choices, nameOf } from './library.ts';

const trial = new TrialJob<Duel>('Playing the rounds…');
/** Until one is chosen, the first is the draft on the bench. */
const chosenIds: readonly Signal<string | null>[] = [signal(null), signal(null)];

const FIRST_ROUND: RoundName = { seed: 1, isSwapped: false };

function GenomePicker({ side, rival }: { readonly side: number; readonly rival: Choice }): JSX.Element {
  const program = useAnswer('explain', { genome: rival.genome, ...benchConditions.value });
  return (
    <div class={`genome-picker side-${side}`}>
      <ChoiceField
        label={side === 0 ? 'First genome' : 'Second genome'}
        chosen={rival}
        onChoose={(id) => {
          chosenIds[side].value = id;
        }}
      />
      <p class="help">{program?.sentences.join(' ')}</p>
    </div>
  );
}

function ShareBar({ parts }: { readonly parts: readonly number[] }): JSX.Element {
  return (
    <div class="share-bar" aria-hidden="true">
      {parts.map((part, side) => (
        <i key={side} class={`side-${side}`} style={{ flexGrow: part * 1000 }} />
      ))}
    </div>
  );
}

interface ResultProps {
  readonly duel: Duel;
  readonly names: readonly string[];
  onWatch(round: RoundName): void;
}

function DuelResult({ duel, names, onWatch }: ResultProps): JSX.Element {
  const { shares, rounds, summary } = duel;
  return (
    <>
      <p class="duel-summary" role="status">
        {summary}
      </p>
      <div class="duel-shares">
        <b class="side-0">{percent(shares[0])}</b>
        <ShareBar parts={shares} />
        <b class="side-1">{percent(shares[1])}</b>
      </div>
      <Coefficient estimate={duel.selection} name={names[0]} />
      <table class="rounds">
        <caption class="help">The {geneticKind.value.creature}s left at the end of each round</caption>
        <thead>
          <tr>
            <th>Seed</th>
            <th>Places</th>
            <th class="side-0">{names[0]}</th>
            <td />
            <th class="side-1">{names[1]}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ seed, isSwapped, survivors }) => (
            <tr key={`${seed} ${isSwapped}`}>
              <td>{seed}</td>
              <td>{isSwapped ? 'Swapped' : 'As sown'}</td>
              <td>{figure(survivors[0])}</td>
              <td>
                <ShareBar parts={survivors} />
              </td>
              <td>{figure(survivors[1])}</td>
              <td>
                <Button
                  icon={Eye}
                  hint={`Watch seed ${seed}${isSwapped ? ', swapped' : ''}`}
                  onClick={() => onWatch({ seed, isSwapped })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Of the same trade if there is one, since only those compete. */
function rivalFor(first: Choice, all: readonly Choice[]): Choice | undefined {
  const named = Object.values(geneticKind.value.genetics.traits ?? {}).filter(({ names }) => names);
  const kindOf = ({ genome }: Choice): string => named.map((trait) => traitInWords(trait, genome[trait.gene])).join();
  const others = all.filter((each) => each !== first);
  return others.findLast((each) => kindOf(each) === kindOf(first)) ?? others.at(-1);
}

export function DuelBench(): JSX.Element | null {
  const [watched, setWatched] = useState<RoundName | null>(null);
  const all = choices();
  const withId = (id: string | null | undefined): Choice | undefined => all.find((each) => each.id === id);
  const first = withId(chosenIds[0].value) ?? withId(draft.value?.id) ?? all.at(0);
  const second = withId(chosenIds[1].value) ?? (first && rivalFor(first, all));
  if (!first || !second) return null;
  const subject = {
    rivals: [first, second].map((each) => ({ name: nameOf(each), genome: each.genome })),
    ...benchConditions.value,
  };
  const { result, share } = trial.of(subject);
  return (
    <div class="bench-page">
      <div class="rivals">
        <GenomePicker side={0} rival={first} />
        <div class="duel-actions">
          <Button
            icon={Swords}
            text="Start the duel"
            look="primary"
            disabled={share !== undefined}
            onClick={() => trial.start(subject, call('duel', subject))}
          />
          <Button icon={Eye} text="Watch a round" look="outlined" onClick={() => setWatched(FIRST_ROUND)} />
        </div>
        <GenomePicker side={1} rival={second} />
      </div>
      {trial.report(subject)}
      {watched && (
        <DishRound
          key={JSON.stringify([subject, watched])}
          subject={subject}
          round={watched}
          onClose={() => setWatched(null)}
        />
      )}
      {result && <DuelResult duel={result} names={subject.rivals.map(({ name }) => name)} onWatch={setWatched} />}
      {!result && !watched && share === undefined && (
        <Empty icon={Swords} title="Which one wins?">
          The two are mixed evenly over a dish, with mutation off. Several seeds are played, each a second time with
          their places swapped.
        </Empty>
      )}
    </div>
  );
}
