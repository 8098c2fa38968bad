// The whole stage: the generation's games or the person's own, and the keys for both.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { info } from '../../state.ts';
import { useStatus } from '../../ui/queries.ts';
import { Materials } from './board.tsx';
import { focusBoard, Playing } from './playing.tsx';
import { game, isPlaying, refreshGame, setPlaying, toggleHints, undo } from './state.ts';
import { Watching } from './watching.tsx';

function show(playing: boolean): void {
  setPlaying(playing);
  if (playing) focusBoard();
}

const KEYS: Readonly<Record<string, () => void>> = {
  G: () => show(!isPlaying.peek()),
  H: toggleHints,
  U: () => isPlaying.peek() && undo(),
};

function pressKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const isTyping = target instanceof Element && target.closest('dialog, input[type=text], textarea, [contenteditable]');
  if (!isTyping && !ctrlKey && !metaKey && !altKey) KEYS[key.toUpperCase()]?.();
}

/** The game changes by an edit, or as a replay passes one. */
function GameKeeper(): null {
  useEffect(() => void refreshGame(), [useStatus('tick'), useStatus('historyVersion')]);
  return null;
}

export function GomokuOverlay(): JSX.Element {
  useEffect(() => {
    // A world that holds a game opens on it.
    void refreshGame().then(() => setPlaying((game.peek()?.moves.length ?? 0) > 0));
    window.addEventListener('keydown', pressKey);
    return () => {
      window.removeEventListener('keydown', pressKey);
      [game.value, isPlaying.value] = [null, false];
    };
  }, []);
  const side = info.value?.width ?? 0;
  return (
    <div class="gomoku">
      <Materials />
      <GameKeeper />
      <div class="segments mode">
        <button
          type="button"
          title="Watch the generation’s games (G)"
          aria-pressed={!isPlaying.value}
          onClick={() => show(false)}
        >
          Watch
        </button>
        <button
          type="button"
          title="Play a game yourself (G)"
          aria-pressed={isPlaying.value}
          onClick={() => show(true)}
        >
          My game
        </button>
      </div>
      {isPlaying.value && game.value ? <Playing side={side} now={game.value} /> : <Watching side={side} />}
    </div>
  );
}
