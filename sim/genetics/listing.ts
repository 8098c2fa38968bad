// From genes to a text that assembles to the same genes.
import { COMPASS } from './genome.ts';
import { commandNamed, type InstructionSet, isAlwaysBlock } from './instruction-set.ts';
import type { FlowNode, Program } from './messages.ts';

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

export function listingOf({ genes, reachable, nodes }: Program, instructions: InstructionSet): string {
  const jumpsTo = (position: number): number => (position + genes[position].value) % genes.length;
  const jumps = reachable.filter((position) => genes[position].role === 'jump');
  const labelled = new Set([0, ...jumps.map(jumpsTo), ...nodes.map(({ position }) => position)]);
  const isData = (position: number): boolean => !reachable.includes(position);
  // The assembler adds a jump to the start after a final command, so the gene after such a command is listed too.
  const lastNeeded = genes.findLastIndex(({ value }, position) => value !== 0 || !isData(position));
  const end = Math.min(genes.length, lastNeeded + (genes[lastNeeded].role === 'command' ? 2 : 1));

  const lines: string[] = [];
  for (let position = 0; position < end; ) {
    const first = position;
    const node = nodes.find((each) => each.position === first);
    const label = labelled.has(first) ? labelAt(first) : '';
    const { role, direction } = genes[position++];
    if (node && isAlwaysBlock(commandNamed(instructions, node.command))) {
      // Listed as a number, since the assembler would add jumps after the command's name.
      lines.push(lineOf(label, String(genes[first].value), `${node.command} ${commentOn(node, position)}`));
    } else if (node) {
      const operand = node.operand !== null && position < end && isData(position) ? ` ${genes[position++].value}` : '';
      lines.push(lineOf(label, node.command + operand, commentOn(node, position)));
    } else if (role === 'jump') {
      const aiming = direction === null ? '' : `as the operand, ${genes[first].value} is ${COMPASS[direction]}`;
      lines.push(lineOf(label, `goto ${labelAt(jumpsTo(first))}`, aiming));
    } else {
      while (position < end && position - first < NUMBERS_PER_LINE && genes[position].role === role) position++;
      const numbers = genes.slice(first, position).map(({ value }) => value);
      lines.push(lineOf('', numbers.join(' '), role === 'organ' ? 'organ genes' : role));
    }
  }
  return `${lines.join('\n')}\n`;
}
