// A wooden board with its stones. It is laid out in cells, with the top left crossing at (0, 0).
import { formatHex, interpolate } from 'culori';
import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  COLOURS,
  type Colour,
  columnName,
  type GameResult,
  HEAT_COLOURS,
  starPoints,
  WOOD,
} from '../../../sim/worlds/gomoku/messages.ts';

/** From the outer lines to the edge of the wood. */
const RIM = 1.15;
const BARE_RIM = 0.75;
const GRAIN_LINES = 70;

const heatColour = interpolate([...HEAT_COLOURS]);

export const placeOf = (cell: number, side: number): { readonly cx: number; readonly cy: number } => ({
  cx: cell % side,
  cy: Math.floor(cell / side),
});

/** The crossing of a large board that is nearest to the pointer, or null on its rim. */
export function cellUnder(
  { currentTarget, clientX, clientY }: TargetedMouseEvent<Element>,
  side: number,
): number | null {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const lineAt = (pixels: number): number => Math.round((pixels / width) * (side - 1 + 2 * RIM) - RIM);
  const x = lineAt(clientX - left);
  const y = lineAt(clientY - top);
  return Math.min(x, y) >= 0 && Math.max(x, y) < side ? y * side + x : null;
}

/** Once in the page, for every board and stone. */
export function Materials(): JSX.Element {
  return (
    <svg class="gomoku-materials" aria-hidden="true">
      <linearGradient id="gomoku-wood" x2="0.6" y2="1">
        <stop stop-color={WOOD.light} />
        <stop offset="1" stop-color={WOOD.dark} />
      </linearGradient>
      <radialGradient id="gomoku-black" cx="0.36" cy="0.3" r="0.7">
        <stop stop-color="#747882" />
        <stop offset="0.35" stop-color="#2a2c32" />
        <stop offset="1" stop-color="#08090b" />
      </radialGradient>
      <radialGradient id="gomoku-white" cx="0.36" cy="0.3" r="0.8">
        <stop offset="0.15" stop-color="#ffffff" />
        <stop offset="0.6" stop-color="#ebe8df" />
        <stop offset="1" stop-color="#aeab9f" />
      </radialGradient>
      <radialGradient id="gomoku-shadow">
        <stop offset="0.7" stop-color="#2a1700" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2a1700" stop-opacity="0" />
      </radialGradient>
    </svg>
  );
}

/** Long waves, unevenly spaced and of uneven strength. */
function grain(side: number): JSX.Element[] {
  const from = -RIM;
  const length = side - 1 + 2 * RIM;
  return Array.from({ length: GRAIN_LINES }, (_, line) => {
    const x = from + (length * (line + 0.5 + 0.45 * Math.sin(line * line))) / GRAIN_LINES;
    const sway = 0.9 * Math.sin(line / 9) + 0.15 * Math.sin(line * 1.7);
    return (
      <path
        key={line}
        d={`M${x} ${from}c${sway} ${length / 3} ${-sway} ${length / 2} 0 ${length}`}
        stroke-width={0.03 + 0.09 * Math.sin(line * 2.3) ** 4}
        opacity={0.05 + 0.08 * Math.sin(line * 0.83) ** 2}
      />
    );
  });
}

function ground(side: number, isSmall: boolean): JSX.Element {
  const lines = Array.from({ length: side }, (_, line) => line);
  const last = side - 1;
  return (
    <g>
      <rect x={-RIM} y={-RIM} width={last + 2 * RIM} height={last + 2 * RIM} fill="url(#gomoku-wood)" />
      {!isSmall && <g class="grain">{grain(side)}</g>}
      <g stroke={WOOD.line} fill="none" opacity={isSmall ? 0.5 : 0.85}>
        <path
          d={lines.map((line) => `M0 ${line}H${last}M${line} 0V${last}`).join('')}
          stroke-width={isSmall ? 0.06 : 0.028}
        />
        <rect width={last} height={last} stroke-width="0.06" />
      </g>
      <g fill={WOOD.line}>
        {starPoints(side).map((cell) => (
          <circle key={cell} {...placeOf(cell, side)} r="0.11" />
        ))}
        {!isSmall &&
          lines.map((line) => (
            <g key={line} class="coordinates">
              <Label x={line} y={-0.8} text={columnName(line)} />
              <Label x={line} y={last + 0.8} text={columnName(line)} />
              <Label x={-0.8} y={line} text={side - line} />
              <Label x={last + 0.8} y={line} text={side - line} />
            </g>
          ))}
      </g>
    </g>
  );
}

/** Text is set large and scaled down, since a font under a pixel high is laid out badly. */
function Label({
  x,
  y,
  text,
}: {
  readonly x: number;
  readonly y: number;
  readonly text: string | number;
}): JSX.Element {
  return <text transform={`translate(${x} ${y}) scale(0.02)`}>{text}</text>;
}

/** Square, so that it is not taken for a stone. */
function heatTile(share: number, cell: number, side: number): JSX.Element {
  const { cx, cy } = placeOf(cell, side);
  return (
    <rect
      key={cell}
      class={share === 1 ? 'best' : undefined}
      x={cx - 0.45}
      y={cy - 0.45}
      width="0.9"
      height="0.9"
      rx="0.14"
      fill={formatHex(heatColour(share))}
      fill-opacity={0.3 + 0.6 * share}
    />
  );
}

export function StoneIcon({ colour }: { readonly colour: Colour }): JSX.Element {
  return (
    <svg class="stone-icon" viewBox="-1 -1 2 2" role="img" aria-label={colour}>
      <circle r="0.92" fill={`url(#gomoku-${colour})`} stroke="#8b96a8" stroke-width="0.08" />
    </svg>
  );
}

interface BoardProps {
  readonly side: number;
  readonly moves: readonly number[];
  readonly outcome: GameResult | null;
  readonly heat?: readonly number[];
  readonly hasNumbers?: boolean;
  /** With no letters, grain or shadows. */
  readonly isSmall?: boolean;
  readonly children?: ComponentChildren;
}

export function Board({
  side,
  moves,
  outcome,
  heat = [],
  hasNumbers,
  isSmall = false,
  children,
}: BoardProps): JSX.Element {
  const wood = useMemo(() => ground(side, isSmall), [side, isSmall]);
  const rim = isSmall ? BARE_RIM : RIM;
  const last = moves.at(-1);
  return (
    <svg class="board" viewBox={`${-rim} ${-rim} ${side - 1 + 2 * rim} ${side - 1 + 2 * rim}`} aria-hidden="true">
      {wood}
      <g class="heat">{heat.map((share, cell) => share > 0 && heatTile(share, cell, side))}</g>
      {moves.map((cell, index) => {
        const { cx, cy } = placeOf(cell, side);
        const colour = COLOURS[index % 2];
        return (
          <g key={cell} class={`stone ${colour}`}>
            {!isSmall && <circle cx={cx + 0.04} cy={cy + 0.07} r="0.54" fill="url(#gomoku-shadow)" />}
            <circle cx={cx} cy={cy} r="0.47" fill={`url(#gomoku-${colour})`} />
            {hasNumbers && <Label x={cx} y={cy} text={index + 1} />}
          </g>
        );
      })}
      {outcome?.lines.map(([from, to]) => {
        const one = placeOf(from, side);
        const other = placeOf(to, side);
        return <path key={`${from} ${to}`} class="winning" d={`M${one.cx} ${one.cy}L${other.cx} ${other.cy}`} />;
      })}
      {last !== undefined && <circle class="last" {...placeOf(last, side)} r={hasNumbers ? 0.42 : 0.17} />}
      {children}
    </svg>
  );
}
