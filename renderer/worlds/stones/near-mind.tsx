// The mind of a stone with a near view: its rule of thumb, and its answer to neighbours that the user arranges.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  isTakenIn,
  NEAR_CELLS,
  type NeuronView,
  type Response,
  type StoneDetails,
  WISHES,
} from '../../../sim/worlds/stones/messages.ts';
import { percent } from '../../format.ts';
import { query } from './learning.ts';
import { Neurons } from './neurons.tsx';
import { Disc, RulePictures, WishArrow } from './rule-pictures.tsx';
import { PLACES } from './words.ts';

/** By cell of the 3 x 3 square. The stone itself, in the middle, is no input. */
const INPUTS: readonly number[] = [0, 1, 2, 3, -1, 4, 5, 6, 7];

/** Asked again with each frame, since the stone's weights may have changed. */
function useResponse(situation: number | null, stone: StoneDetails): Response | null {
  const [response, setResponse] = useState<Response | null>(null);
  useEffect(() => {
    if (situation === null) setResponse(null);
    else void query('response', { situation }).then((reply) => setResponse(reply ?? null));
  }, [situation, stone]);
  return situation === null ? null : response;
}

interface MindProps {
  readonly stone: StoneDetails;
  readonly near: NonNullable<StoneDetails['near']>;
}

export function NearMind({ stone, near }: MindProps): JSX.Element {
  const [arranged, setArranged] = useState<number | null>(null);
  const neurons = [...stone.hidden, ...stone.outputs];
  const { situation, sums, wish, isGranted } = useResponse(arranged, stone) ?? {
    situation: near.situation,
    sums: neurons.map(({ sum }) => sum),
    wish: WISHES.indexOf(stone.wish),
    isGranted: stone.isGranted,
  };
  const atWork = neurons.map((neuron, index): NeuronView => ({ ...neuron, sum: sums[index] }));
  return (
    <>
      <section>
        <h3 title="Of the 256 situations that a stone can be in, each counts as often as the stones met it in the last tick">
          Its rule of thumb
          <span>true {percent(near.rule.right)} of the time</span>
        </h3>
        <RulePictures rule={near.rule} />
      </section>
      <section>
        <h3>{arranged === null ? 'What it sees' : 'What if it saw this?'}</h3>
        <div class="sight">
          <fieldset class="neighbours" aria-label="Its neighbours">
            <svg class="stone-picture" viewBox="-150 -150 300 300" aria-hidden="true">
              {NEAR_CELLS.map((place, cell) => (
                <Disc key={cell} {...place} look={isTakenIn(situation, cell) ? 'other' : 'empty'} />
              ))}
              <Disc x={0} y={0} look="itself" />
              <WishArrow wish={wish} />
            </svg>
            {NEAR_CELLS.map(({ x, y }, cell) => (
              <button
                type="button"
                key={cell}
                style={{ gridArea: `${y + 2} / ${x + 2}` }}
                aria-label={`A stone ${PLACES[cell]}`}
                aria-pressed={isTakenIn(situation, cell)}
                onClick={() => setArranged((arranged ?? situation) ^ (1 << cell))}
              />
            ))}
          </fieldset>
          <div>
            <p aria-live={arranged === null ? 'off' : 'polite'}>
              It wishes to step {WISHES[wish]}.{' '}
              <span class={isGranted ? undefined : 'refused'}>The guard {isGranted ? 'allows it' : 'refuses'}.</span>
            </p>
            {arranged === null ? (
              <p class="help">Click the cells to try other neighbours. The world stays as it is.</p>
            ) : (
              <button type="button" class="link" onClick={() => setArranged(null)}>
                Back to its real neighbours
              </button>
            )}
          </div>
        </div>
      </section>
      <Neurons
        hidden={atWork.slice(0, -2)}
        outputs={atWork.slice(-2)}
        wish={WISHES[wish]}
        side={3}
        inputAt={(cell) => INPUTS[cell]}
        isActive={(input) => input >= 0 && isTakenIn(situation, input)}
      />
    </>
  );
}
