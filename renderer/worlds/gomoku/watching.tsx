// A generation's games, played out on the stage: the champion's on the large board, and others beside it.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Contestant, colourToMove, type GameResult, type Match } from '../../../sim/worlds/gomoku/messages.ts';
import { figure } from '../../format.ts';
import { status } from '../../state.ts';
import { useStatus } from '../../ui/queries.ts';
import { Board } from './board.tsx';
import { MoveList } from './move-list.tsx';
import { Seats } from './seats.tsx';
import { query, showsNumbers, useHeat } from './state.ts';

const MOVE_MS = 200;
/** A long game is played faster, so that the boards keep up with the generations. */
const LONGEST_GAME_MS = 8000;
const FASTEST_MS = 100;
const RESULT_MS = 1400;
/** Games come in pairs from one opening, so each small board starts far from the others. */
const SMALL_BOARDS: readonly number[] = [0, 101, 202];

interface Showing {
  readonly match: Match | null;
  readonly moves: readonly number[];
  /** Once all of its moves are shown. */
  readonly outcome: GameResult | null;
}

/**
 * Plays one game after another, each from the generation that the world then holds. A pause stops the game where it
 * is. A generation that is reached while paused shows a finished game.
 */
function useMatches(first: number, ofChampion: boolean): Showing {
  const tick = useStatus('tick');
  const running = useStatus('running');
  // `running` changes ahead of the sim, which may make one more tick.
  const isStill = useStatus('rate') === 0 && !running;
  const branch = useStatus('branch');
  const [{ match, shown, index }, setTurn] = useState<{ match: Match | null; shown: number; index: number }>({
    match: null,
    shown: 0,
    index: first,
  });
  const [round, setRound] = useState(0);
  const isOver = match !== null && shown >= match.moves.length;
  // The world is ahead of the game that is watched, so a pause alone must not replace it.
  const pause = useMemo(() => ({ tick, hasMoved: false }), [isStill]);
  pause.hasMoved ||= tick !== pause.tick;
  const isStale = match ? isStill && match.generation !== tick && pause.hasMoved : true;

  useEffect(() => {
    if (isStale) setRound((last) => last + 1);
  }, [isStale, isStale && tick]);
  useEffect(() => {
    let isLive = true;
    void query('match', { index, ofChampion }).then((next) => {
      if (!isLive || next === undefined) return;
      setTurn({ match: next, shown: next && !status.peek()?.running ? next.moves.length : 0, index: index + 1 });
    });
    return () => {
      isLive = false;
    };
  }, [round, branch]);
  useEffect(() => {
    if (!match || !running) return undefined;
    const moveMs = Math.min(MOVE_MS, LONGEST_GAME_MS / match.moves.length);
    const stride = Math.ceil(FASTEST_MS / moveMs);
    const timer = isOver
      ? setTimeout(() => setRound(round + 1), RESULT_MS)
      : setTimeout(
          () => setTurn((turn) => (turn.match === match ? { ...turn, shown: shown + stride } : turn)),
          stride * moveMs,
        );
    return () => clearTimeout(timer);
  }, [match, shown, running]);

  return { match, moves: match?.moves.slice(0, shown) ?? [], outcome: isOver ? match.outcome : null };
}

const nameOf = ({ rank }: Contestant): string => (rank === 1 ? 'The champion' : `Ranked ${rank}`);

const resultsOf = ({ wins, draws, losses }: Contestant): string =>
  `The champion won ${wins} of ${wins + draws + losses} games${draws > 0 ? `, and drew ${draws}` : ''}.`;

function SmallBoard({ side, first }: { readonly side: number; readonly first: number }): JSX.Element | null {
  const { match, moves, outcome } = useMatches(first, false);
  return (
    match && (
      <figure
        title={`In generation ${figure(match.generation)}, the players ranked ${match.black.rank} (black) and ${match.white.rank}`}
      >
        <Board side={side} moves={moves} outcome={outcome} isSmall />
        <figcaption class="help">
          Ranked {match.black.rank} v {match.white.rank}
        </figcaption>
      </figure>
    )
  );
}

function ChampionsBoard({ side }: { readonly side: number }): JSX.Element {
  const { match, moves, outcome } = useMatches(0, true);
  const isRunning = useStatus('running');
  const heat = useHeat(moves, match && !outcome ? match[colourToMove(moves)].table : null);
  return (
    <>
      <div class="top" role="img" aria-label="One of the champion’s games">
        <Board side={side} moves={moves} outcome={outcome} heat={heat} hasNumbers={showsNumbers.value} />
      </div>
      <div class="margin left">
        {match ? (
          <>
            <Seats
              names={{ black: nameOf(match.black), white: nameOf(match.white) }}
              toMove={colourToMove(moves)}
              outcome={outcome}
            />
            <div>
              <h2>Generation {figure(match.generation)}</h2>
              <p class="help">{resultsOf(match.black.rank === 1 ? match.black : match.white)}</p>
            </div>
            <MoveList moves={moves} side={side} />
          </>
        ) : (
          <p class="help">
            {isRunning
              ? 'The first generation is playing…'
              : 'No games yet. Press Space, and the first generation plays.'}
          </p>
        )}
      </div>
    </>
  );
}

export function Watching({ side }: { readonly side: number }): JSX.Element {
  return (
    <>
      <ChampionsBoard side={side} />
      <div class="margin right">
        {SMALL_BOARDS.map((first) => (
          <SmallBoard key={first} side={side} first={first} />
        ))}
      </div>
    </>
  );
}
