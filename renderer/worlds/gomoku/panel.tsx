// Choosing an opponent, and starting a game.
import { effect, type Signal, signal } from '@preact/signals';
import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Colour } from '../../../sim/worlds/gomoku/messages.ts';
import { figure, percent } from '../../format.ts';
import { info } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { Meter } from '../../ui/meter.tsx';
import { useStatus } from '../../ui/queries.ts';
import { Segments } from '../../ui/segments.tsx';
import { useContender } from './champions.ts';
import { focusBoard } from './playing.tsx';
import { Scores } from './scores.tsx';
import { adviser, game, send, showsNumbers } from './state.ts';
import { TallyTable } from './tally.tsx';

// Module state, so that it survives a switch of tabs.
const opponentKind: Signal<'champion' | 'classic' | 'person'> = signal('champion');
const colour: Signal<Colour> = signal('black');
/** Null follows the newest generation. */
const wanted: Signal<number | null> = signal(null);

effect(() => {
  if (info.value) wanted.value = null;
});

interface ChoiceProps<Value> {
  readonly label: string;
  readonly chosen: Signal<Value>;
  readonly options: readonly (readonly [value: Value, text: string])[];
}

function Choice<Value>({ label, chosen, options }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="gomoku-choice">
      <span class="help">{label}</span>
      <Segments
        label={label}
        choices={options}
        value={chosen.value}
        onChange={(value) => {
          chosen.value = value;
        }}
      />
    </div>
  );
}

function choose(generation: number | null): void {
  wanted.value = generation;
}

function GenerationField({ first, last, value }: Readonly<Record<'first' | 'last' | 'value', number>>): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const isStored = (text: string): boolean => /^\s*\d+\s*$/.test(text) && Number(text) >= first && Number(text) <= last;
  const isWrong = typed !== null && !isStored(typed);
  return (
    <div class="field">
      <label for="gomoku-generation">Generation</label>
      {wanted.value !== null && <Button text="Newest" hint="Play the newest champion" onClick={() => choose(null)} />}
      <input
        id="gomoku-generation"
        type="text"
        inputMode="numeric"
        aria-invalid={isWrong}
        value={typed ?? value}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          if (isStored(text)) choose(Number(text));
        }}
        onBlur={() => setTyped(null)}
      />
      <input
        type="range"
        aria-label="Generation slider"
        min={first}
        max={last}
        value={value}
        onInput={({ currentTarget: { valueAsNumber: at } }) => choose(at < last ? at : null)}
      />
      {isWrong && (
        <p class="failure">
          Generations {figure(first)} to {figure(last)} are stored.
        </p>
      )}
    </div>
  );
}

export function PlayPanel(): JSX.Element {
  const first = Math.max(1, info.value?.firstTick ?? 0);
  const last = useStatus('lastTick') ?? 0;
  const kind = opponentKind.value;
  const generation =
    kind === 'champion' && last >= first ? Math.max(first, Math.min(last, wanted.value ?? last)) : null;
  const contender = useContender(generation, last);
  const opponent = kind === 'champion' ? contender?.champion : kind;
  const start = (): void => {
    if (opponent) send({ do: 'start', opponent, colour: kind === 'person' ? 'black' : colour.value });
    focusBoard();
  };
  return (
    <>
      <section>
        <h3>New game</h3>
        <Choice
          label="Against"
          chosen={opponentKind}
          options={[
            ['champion', 'Champion'],
            ['classic', 'Classic'],
            ['person', 'Person'],
          ]}
        />
        {kind === 'classic' && (
          <p class="help">A fixed table that knows every shape. Champions are measured against it.</p>
        )}
        {kind === 'person' && <p class="help">Two people take turns at this board.</p>}
        {kind === 'champion' && generation === null && (
          <p class="help">There is no champion yet. Let the world run for a generation.</p>
        )}
        {generation !== null && <GenerationField first={first} last={last} value={generation} />}
        {contender && (
          <Meter
            label="Its share against the classic player"
            text={percent(contender.score)}
            parts={[{ share: contender.score }]}
          />
        )}
        {kind !== 'person' && (
          <Choice
            label="You have"
            chosen={colour}
            options={[
              ['black', 'Black'],
              ['white', 'White'],
            ]}
          />
        )}
        <Button icon={Swords} text="Start the game" look="primary" disabled={!opponent} onClick={start} />
      </section>
      {game.value && (
        <section>
          <h3>Your games</h3>
          <TallyTable tally={game.value.tally} />
        </section>
      )}
      <section>
        <h3>On the board</h3>
        <Choice
          label="Stones"
          chosen={showsNumbers}
          options={[
            [false, 'Plain'],
            [true, 'Numbered'],
          ]}
        />
        {typeof game.value?.opponent === 'object' && (
          <Choice
            label="Hints by"
            chosen={adviser}
            options={[
              ['classic', 'Classic'],
              ['opponent', 'Opponent'],
            ]}
          />
        )}
        <p class="help">Click a crossing, or use the arrow keys and Enter. U takes a move back, and H shows hints.</p>
      </section>
      {contender && (
        <section>
          <h3>Champion of generation {figure(contender.champion.generation)}</h3>
          <Scores table={contender.champion} />
          <p class="help">These scores are its whole genome. A shape that scores 4 more counts twice as much.</p>
        </section>
      )}
    </>
  );
}
