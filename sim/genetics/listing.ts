// From genes to a text that assembles to the same genes.
import { commandNamed, type InstructionSet, isAlwaysBlock, traitInWords } from './instruction-set.ts';
import type { FlowNode, Program } from './messages.ts';
import { ENTRY_OFFSET } from './program.ts';

const NUMBERS_PER_LINE = 8;
const LABEL_COLUMNS = 7;
const CODE_COLUMNS = 17;

const labelAt = (position: number | null): string =>
  position === null ? 'nowhere' : position === 0 ? 'start' : `g${position}`;

function lineOf(label: string, code: string, comment: string): string {
  const text = `${(label && `${label}:`).padEnd(LABEL_COLUMNS)}${code}`;
  return comment ? `${text.padEnd(LABEL_COLUMNS + CODE_COLUMNS - 1)} # ${comment}` : text;
}

function commentOn({ label, command, branches }: FlowNode, next: number): string {
  const what = label.slice(command.length + 1);
  const ways = branches
    .filter(({ label, to }) => label !== '' || to !== next)
    .map(({ label, to }) => `${label || 'then'} → ${labelAt(to)}`);
  return [what, ...ways].filter(Boolean).join('; ');
}

/** A trait whose gene lies before `end` is listed with the program, and is only a comment here. */
function traitLines({ genes }: Program, { traits = {} }: InstructionSet, end: number): string[] {
  const lines = Object.entries(traits).flatMap(([name, spec]) => {
    const { value, trait } = genes[spec.gene];
    const word = traitInWords(spec, value);
    const isExact = (spec.names?.[word].value ?? value) === value;
    if (spec.gene < end) return trait ? `# ${name} ${word}, from gene ${spec.gene} below` : [];
    if (!trait) return value === 0 ? [] : lineOf('', `${name} ${value}`, 'unread');
    return isExact ? lineOf('', `${name} ${word}`, '') : lineOf('', `${name} ${value}`, word);
  });
  return lines.length > 0 ? [...lines, ''] : [];
}

export function listingOf(program: Program, instructions: InstructionSet): string {
  const { genes, reachable, nodes } = program;
  const jumpsTo = (position: number): number => (position + genes[position].value) % genes.length;
  const jumps = reachable.filter((position) => genes[position].role === 'jump');
  const entries = nodes
    .filter(({ command }) => commandNamed(instructions, command).entry)
    .map(({ position }) => genes[(position + ENTRY_OFFSET) % genes.length].value);
  const labelled = new Set([0, ...jumps.map(jumpsTo), ...entries, ...nodes.map(({ position }) => position)]);
  const isData = (position: number): boolean => !reachable.includes(position);
  const traitGenes = Object.values(instructions.traits ?? {}).map(({ gene }) => gene);
  // The assembler adds a jump to the start after a final command, so the gene after such a command is listed too.
  const lastNeeded = genes.findLastIndex(
    ({ value }, position) => !isData(position) || (value !== 0 && !traitGenes.includes(position)),
  );
  const end = Math.min(genes.length, lastNeeded + (genes[lastNeeded].role === 'command' ? 2 : 1));

  const lines = traitLines(program, instructions, end);
  for (let position = 0; position < end; ) {
    const first = position;
    const node = nodes.find((each) => each.position === first);
    const label = labelled.has(first) ? labelAt(first) : '';
    const { role, direction } = genes[position++];
    if (node && isAlwaysBlock(commandNamed(instructions, node.command))) {
      // Listed as a number, since the assembler would add jumps after the command's name.
      lines.push(lineOf(label, String(genes[first].value), `${node.command} ${commentOn(node, position)}`));
    } else if (node) {
      const isNextFree = (): boolean => position < end && isData(position);
      const { entry } = commandNamed(instructions, node.command);
      const operand = node.operand !== null && isNextFree() ? ` ${genes[position++].value}` : '';
      const start = entry && operand && isNextFree() ? ` ${entry.word} ${labelAt(genes[position++].value)}` : '';
      lines.push(lineOf(label, node.command + operand + start, commentOn(node, position)));
    } else if (role === 'jump') {
      const aimed = nodes.find((each) => (each.position + 1) % genes.length === first);
      const aiming = direction === null ? '' : `as the operand, ${genes[first].value} is ${aimed?.operand}`;
      lines.push(lineOf(label, `goto ${labelAt(jumpsTo(first))}`, aiming));
    } else {
      while (position < end && position - first < NUMBERS_PER_LINE && genes[position].role === role) position++;
      const numbers = genes.slice(first, position).map(({ value }) => value);
      lines.push(lineOf('', numbers.join(' '), role === 'organ' ? 'organ genes' : role));
    }
  }
  return `${lines.join('\n')}\n`;
}
