// The person's game on the stage.

import { type Signal, signal } from '@preact/signals';
import { Flame, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { COLOURS, cellName, colourToMove, type GameView } from '../../../sim/worlds/gomoku/messages.ts';
import { ARROW_STEPS } from '../../ui/arrows.ts';
import { Button } from '../../ui/buttons.tsx';
import { Board, cellUnder, placeOf } from './board.tsx';
import { MoveList } from './move-list.tsx';
import { Seats } from './seats.tsx';
import { adviser, game, send, showsHints, showsNumbers, toggleHints, undo, useHeat } from './state.ts';
import { headlineOf, namesOf } from './words.ts';

/** The crossing that the pointer or the arrow keys are on. */
const aim: Signal<{ readonly cell: number; readonly isByKeys: boolean } | null> = signal(null);

function playAt(cell: number | null, side: number): void {
  const now = game.peek();
  if (cell === null || !now || now.outcome) return;
  if (now.awaitsAnswer) send({ do: 'answer' });
  else if (!now.moves.includes(cell)) send({ do: 'move', at: { x: cell % side, y: Math.floor(cell / side) } });
}

function pointAt(cell: number | null): void {
  if (cell === null && aim.peek()?.isByKeys) return;
  if (cell !== aim.peek()?.cell) aim.value = cell === null ? null : { cell, isByKeys: false };
}

/** The first key only shows the cursor, on the last stone or else in the middle. */
function pressKey(key: string, side: number): void {
  const cell = aim.peek()?.cell;
  if (cell === undefined) {
    aim.value = { cell: game.peek()?.moves.at(-1) ?? (side * side) >> 1, isByKeys: true };
  } else if (key === 'Enter') {
    playAt(cell, side);
  } else {
    const { cx, cy } = placeOf(cell, side);
    const onBoard = (at: number): number => Math.max(0, Math.min(side - 1, at));
    const x = onBoard(cx + ARROW_STEPS[key].x);
    const y = onBoard(cy + ARROW_STEPS[key].y);
    aim.value = { cell: y * side + x, isByKeys: true };
  }
}

/** The board also takes the keys while nothing has the focus. */
function listenForKeys(side: number): () => void {
  const press = (event: KeyboardEvent): void => {
    const isOnBoard = event.target instanceof Element && event.target.matches('body, .gomoku .top');
    if (!isOnBoard || !(event.key in ARROW_STEPS || event.key === 'Enter')) return;
    event.stopPropagation();
    event.preventDefault();
    pressKey(event.key, side);
  };
  window.addEventListener('keydown', press, true);
  return () => {
    window.removeEventListener('keydown', press, true);
    aim.value = null;
  };
}

export function focusBoard(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.gomoku .top')?.focus());
}

interface Props {
  readonly side: number;
  readonly now: GameView;
}

function Aim({ side, now }: Props): JSX.Element | null {
  if (!aim.value || now.outcome) return null;
  const { cell, isByKeys } = aim.value;
  const { cx, cy } = placeOf(cell, side);
  const isFree = !now.moves.includes(cell) && !now.awaitsAnswer;
  return (
    <g>
      {isFree && <circle cx={cx} cy={cy} r="0.47" fill={`url(#gomoku-${colourToMove(now.moves)})`} opacity="0.5" />}
      {isByKeys && <rect class="cursor" x={cx - 0.52} y={cy - 0.52} width="1.04" height="1.04" rx="0.16" />}
    </g>
  );
}

function AimInWords({ side, now: { moves } }: Props): JSX.Element {
  const cell = aim.value?.cell;
  return (
    <p class="help" aria-live="polite">
      {cell !== undefined && `${cellName(cell, side)}, ${COLOURS[moves.indexOf(cell) % 2] ?? 'empty'}`}
    </p>
  );
}

export function Playing({ side, now }: Props): JSX.Element {
  const { moves, outcome, opponent, colour } = now;
  useEffect(() => listenForKeys(side), [side]);
  const player = adviser.value === 'opponent' && typeof opponent !== 'string' ? opponent : 'classic';
  const heat = useHeat(moves, outcome ? null : player);
  const last = moves.at(-1);
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: `listenForKeys` takes them. */}
      <div
        class="top"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys and Enter.
        tabIndex={0}
        aria-label="The board. Arrow keys choose a crossing, and Enter puts a stone on it."
        onPointerMove={(event) => pointAt(cellUnder(event, side))}
        onPointerLeave={() => pointAt(null)}
        onClick={(event) => playAt(cellUnder(event, side), side)}
      >
        <Board side={side} moves={moves} outcome={outcome} heat={heat} hasNumbers={showsNumbers.value}>
          <Aim side={side} now={now} />
        </Board>
      </div>
      <div class="margin left">
        <Seats names={namesOf(now)} toMove={colourToMove(moves)} outcome={outcome} />
        <div role="status">
          <h2 class={outcome ? 'over' : undefined}>{headlineOf(now)}</h2>
          {last !== undefined && (
            <p class="help">
              Move {moves.length}: {COLOURS[(moves.length - 1) % 2]} {cellName(last, side)}
            </p>
          )}
        </div>
        <AimInWords side={side} now={now} />
      </div>
      <div class="margin right">
        {now.awaitsAnswer && <Button text="Let it move" look="primary" onClick={() => send({ do: 'answer' })} />}
        <Button
          icon={Undo2}
          text="Take back"
          hint="Take back your last move (U)"
          look="outlined"
          disabled={!now.canUndo}
          onClick={undo}
        />
        <Button
          icon={Flame}
          text="Hints"
          hint="Show what each cell is worth (H)"
          look="outlined"
          pressed={showsHints.value}
          onClick={toggleHints}
        />
        {outcome && (
          <Button
            icon={RotateCcw}
            text="Rematch"
            look="primary"
            onClick={() => {
              send({ do: 'start', opponent, colour });
              focusBoard();
            }}
          />
        )}
        <MoveList moves={moves} side={side} />
      </div>
    </>
  );
}
