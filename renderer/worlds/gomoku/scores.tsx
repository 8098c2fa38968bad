// A player's whole genome: a row to each shape.
import type { JSX } from 'preact';
import { type ListedTable, ROLES, SHAPES, TOP_SCORE, WOOD } from '../../../sim/worlds/gomoku/messages.ts';

const LONGEST_EXAMPLE = Math.max(...SHAPES.map(({ example }) => example.length)) + 0.4;
const FILLS: Readonly<Record<string, string>> = { x: 'url(#gomoku-black)', o: 'url(#gomoku-white)', '.': WOOD.line };

function Example({ cells }: { readonly cells: string }): JSX.Element {
  return (
    <svg viewBox={`0 0 ${LONGEST_EXAMPLE} 1.3`} aria-hidden="true">
      <rect width={LONGEST_EXAMPLE} height="1.3" rx="0.3" fill={WOOD.dark} />
      {[...cells].map((cell, index) => (
        <circle
          key={index}
          cx={(LONGEST_EXAMPLE - cells.length + 1) / 2 + index}
          cy="0.65"
          r={cell === '.' ? 0.12 : 0.45}
          fill={FILLS[cell]}
        />
      ))}
    </svg>
  );
}

export function Scores({ table }: { readonly table: ListedTable }): JSX.Element {
  return (
    <table class="shape-scores">
      <thead>
        <tr class="help">
          <th colSpan={2}>Shape</th>
          <th>Make</th>
          <th>Stop</th>
        </tr>
      </thead>
      <tbody>
        {SHAPES.map(({ name, label, example }, shape) => (
          <tr key={name}>
            <td>
              <Example cells={example} />
            </td>
            <th scope="row">{label}</th>
            {ROLES.map((role) => (
              <td key={role} class="score" style={{ '--share': `${(100 * table[role][shape]) / TOP_SCORE}%` }}>
                {table[role][shape]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
