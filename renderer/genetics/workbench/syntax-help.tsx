import type { JSX } from 'preact';
import type { CommandSpec, GeneticsFacts } from '../../../sim/genetics/messages.ts';
import { benchConditions, geneticKind } from '../conditions.ts';

type HelpEntry = readonly [code: string, meaning: string];

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function entryFor(name: string, command: CommandSpec, organRoles: GeneticsFacts['organRoles']): HelpEntry {
  const outcomes = Object.keys(command.outcomes);
  const meaning = outcomes.length > 1 ? `if ${ANY_OF.format(outcomes)}` : command.help;
  const operand = command.example ?? command.operand?.names[0] ?? '';
  const targets = [...new Set(command.operand?.names.slice(1))].filter((each) => each !== operand);
  // What a direction does is plain. Any other operand needs a word of its own.
  if (command.entry || command.operand?.isScale) return [`${name} ${operand}`, `${meaning}. ${command.help}`];
  if (command.operand && command.operand.noun !== 'direction')
    return [`${name} ${operand}`, `${meaning}. Or ${targets.join(', ')}.`];
  if (!command.growsOrgan) return [`${name} ${operand}`, meaning];
  const [role, ...others] = Object.keys(organRoles).filter((each) => !organRoles[each].isAccidental);
  return [`${name} ${role} ${operand}`, `${meaning}. Or ${others.join(', ')}.`];
}

const traitEntries = ({ traits = {} }: GeneticsFacts): HelpEntry[] =>
  Object.entries(traits).map(([name, { names = {}, help }]) => [`${name} ${Object.keys(names)[0] ?? 12}`, help]);

function directionEntries({ commands }: GeneticsFacts): HelpEntry[] {
  const { names } = Object.values(commands).find(({ operand }) => operand?.noun === 'direction')?.operand ?? {};
  return names ? [[`${names[0]}, ${names[1]}, …`, `Then ${names.slice(2).join(', ')}.`]] : [];
}

const SYNTAX: readonly HelpEntry[] = [
  ['if food or kin goto eat', 'A branch of the command above it.'],
  ['eat:   …   goto eat', 'A label, and a jump to it.'],
  ['20 30 62', 'Plain genes. # begins a comment.'],
];

/** The whole language at a glance. */
export function SyntaxHelp(): JSX.Element {
  const { params: specs, genetics } = geneticKind.value;
  const { params } = benchConditions.value;
  const commands = Object.entries(genetics.commands)
    .filter(([, { requires }]) => requires === undefined || (params[requires] ?? specs[requires].default))
    .map(([name, command]) => entryFor(name, command, genetics.organRoles));
  return (
    <details class="syntax-help">
      <summary>How to write a program</summary>
      <dl>
        {[...traitEntries(genetics), ...commands, ...directionEntries(genetics), ...SYNTAX].map(([code, meaning]) => (
          <div key={code}>
            <dt>{code}</dt>
            <dd class="help">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
