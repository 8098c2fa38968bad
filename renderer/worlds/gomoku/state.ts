// What the stage and the Play panel share.

import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { GomokuMessages, ListedTable } from '../../../sim/worlds/gomoku/messages.ts';
import { act } from '../../connection.ts';
import { colouring, colouringName, panel } from '../../state.ts';
import { askerOf } from '../../world-calls.ts';

/** Whether the stage shows the person's game, and not the generation's. */
export const isPlaying: Signal<boolean> = signal(false);
export const game: Signal<GomokuMessages['questions']['game']['reply'] | null> = signal(null);
export const showsHints: ReadonlySignal<boolean> = computed(() => colouring.value?.name === 'heat');
/** Whose scores the hints are, in a game against a champion. */
export const adviser: Signal<'classic' | 'opponent'> = signal('classic');
export const showsNumbers: Signal<boolean> = signal(false);

export const { query } = askerOf<GomokuMessages['questions']>();

export async function refreshGame(): Promise<void> {
  const now = await query('game', {});
  if (now && JSON.stringify(now) !== JSON.stringify(game.peek())) game.value = now;
}

export function setPlaying(playing: boolean): void {
  isPlaying.value = playing;
  if (playing) panel.value = 'inspector';
}

export function send(action: GomokuMessages['action']): void {
  isPlaying.value = true;
  act(action);
}

export function undo(): void {
  if (game.peek()?.canUndo) send({ do: 'undo' });
}

export function toggleHints(): void {
  colouringName.value = showsHints.peek() ? 'stones' : 'heat';
}

/** The hints for a position, while they are switched on. Null for a player means that the game is over. */
export function useHeat(moves: readonly number[], player: 'classic' | ListedTable | null): readonly number[] {
  const [heat, setHeat] = useState<readonly number[]>([]);
  const isWanted = showsHints.value && player !== null;
  useEffect(() => {
    let isLive = true;
    if (isWanted) void query('heat', { moves, player }).then((reply) => isLive && reply && setHeat(reply));
    else setHeat([]);
    return () => {
      isLive = false;
    };
  }, [isWanted, moves.join(), player]);
  return heat;
}
