import type { JSX } from 'preact';
import type { OpponentKind, Tally } from '../../../sim/worlds/gomoku/messages.ts';
import { figure } from '../../format.ts';

const ROWS: readonly (readonly [OpponentKind, string])[] = [
  ['champion', 'Against champions'],
  ['classic', 'Against the classic player'],
  ['person', 'Black, against a person'],
];

/** Only the opponents that have been played to the end. */
export function TallyTable({ tally }: { readonly tally: Tally }): JSX.Element {
  const rows = ROWS.map(([kind, label]) => ({
    label,
    counts: [tally[kind].wins, tally[kind].draws, tally[kind].losses],
  })).filter(({ counts }) => counts.some((count) => count > 0));
  if (rows.length === 0) return <p class="help">None has been played to the end in this world yet.</p>;
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {['Won', 'Drawn', 'Lost'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, counts }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {counts.map((count, index) => (
              <td key={index}>{figure(count)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
