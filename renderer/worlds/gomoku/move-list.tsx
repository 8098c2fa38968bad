import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COLOURS, cellName } from '../../../sim/worlds/gomoku/messages.ts';

interface MoveListProps {
  readonly moves: readonly number[];
  readonly side: number;
}

/** A row to each pair of moves, with the latest in view. */
export function MoveList({ moves, side }: MoveListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [moves.length]);
  return (
    <ol class="move-list" ref={list} aria-label="Moves" tabIndex={moves.length > 0 ? 0 : -1}>
      {moves.map((cell, index) => (
        <li key={cell} title={`Move ${index + 1}, ${COLOURS[index % 2]}`} aria-current={index === moves.length - 1}>
          <span>{index + 1}</span>
          {cellName(cell, side)}
        </li>
      ))}
    </ol>
  );
}
