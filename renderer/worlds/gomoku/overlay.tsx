// The whole stage: the generation's games or the person's own, and the keys for both.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isTaken } from '../../commands.ts';
import { shortcutOf } from '../../keys.ts';
import { camera } from '../../stage/camera.ts';
import { info } from '../../state.ts';
import { previewedTick } from '../../time/state.ts';
import { useStatus } from '../../ui/queries.ts';
import { Segments } from '../../ui/segments.tsx';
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

function pressKey(event: KeyboardEvent): void {
  const action = KEYS[shortcutOf(event)];
  if (!action || isTaken(event) || event.altKey) return;
  event.preventDefault();
  action();
}

/** The game changes by an edit, or as a replay passes one. */
function GameKeeper(): null {
  useEffect(() => void refreshGame(), [useStatus('tick'), useStatus('historyVersion')]);
  return null;
}

function Boards({ side }: { readonly side: number }): JSX.Element {
  // The board always fits the stage, so the camera, which exported pictures use, stays fitted too.
  useEffect(() => camera.pose.subscribe(() => camera.isFitted || camera.fit()), []);
  return (
    <div class="gomoku">
      <Segments
        label="The generation’s games, or your own (G)"
        choices={[
          [false, 'Watch'],
          [true, 'My game'],
        ]}
        value={isPlaying.value}
        onChange={show}
      />
      {isPlaying.value && game.value ? <Playing side={side} now={game.value} /> : <Watching side={side} />}
    </div>
  );
}

export function GomokuOverlay(): JSX.Element {
  useEffect(() => {
    // A world that holds a game opens on it.
    void refreshGame().then(() => {
      const now = game.peek();
      if (now && (now.moves.length > 0 || now.opponent !== 'classic')) setPlaying(true);
    });
    window.addEventListener('keydown', pressKey);
    return () => {
      window.removeEventListener('keydown', pressKey);
      game.value = null;
      isPlaying.value = false;
    };
  }, []);
  const givesWay = typeof useStatus('compared') === 'number' || previewedTick.value !== null;
  return (
    <>
      <Materials />
      <GameKeeper />
      {!givesWay && <Boards side={info.value?.width ?? 0} />}
    </>
  );
}
