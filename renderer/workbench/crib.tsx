import type { JSX } from 'preact';

const LINES: readonly (readonly [code: string, meaning: string])[] = [
  ['photosynthesise', 'Gains light. Also: rest.'],
  ['look north', 'if empty, stranger, kin, food, self or wall'],
  ['move south-east', 'if blocked or moved'],
  ['bite west', 'if nothing, bot, food or self'],
  ['breed east', 'if born or failed'],
  ['grow leaf south', 'if grown or failed. Or muscle, jaw.'],
  ['if food or kin goto eat', 'A branch of the command above it.'],
  ['eat:   …   goto eat', 'A label, and a jump to it.'],
  ['20 30 62', 'Plain genes. # begins a comment.'],
];

/** The whole language at a glance. */
export function Crib(): JSX.Element {
  return (
    <details class="crib">
      <summary>How to write a program</summary>
      <dl>
        {LINES.map(([code, meaning]) => (
          <div key={code}>
            <dt>{code}</dt>
            <dd class="help">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
