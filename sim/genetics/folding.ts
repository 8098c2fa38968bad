// Rewrites a genome as a program without its chains of jumps and unread genes. That program has different genes.
import { commandNamed, type InstructionSet, traitInWords } from './instruction-set.ts';
import { type Branch, inReadingOrder, isEntry, mainWay, type Program } from './messages.ts';

const STUCK = ['stuck:   goto circle', 'circle:  goto stuck'];
const INDENT = 9;

function traitLines({ genes }: Program, { traits = {} }: InstructionSet): string[] {
  const lines = Object.entries(traits)
    .filter(([, { gene }]) => genes[gene].trait)
    .map(([name, spec]) => `${' '.repeat(INDENT)}${name} ${traitInWords(spec, genes[spec.gene].value)}`);
  return lines.length > 0 ? [...lines, ''] : [];
}

export function foldedText(program: Program, instructions: InstructionSet): string {
  const nodes = inReadingOrder(program);
  const idle = instructions.commands.find(({ purpose }) => purpose === 'idle')?.name;
  const targets = new Set<number | null>(nodes.length === 0 ? [null] : []);
  const labelOf = (position: number | null): string => {
    if (position === null) return 'stuck';
    return position === program.start ? 'start' : `g${position}`;
  };
  const goto = (position: number | null, word: string = 'goto'): string => {
    targets.add(position);
    return `${word} ${labelOf(position)}`;
  };
  const blocks = nodes.map((node, index): string[] => {
    const { command, position, label } = node;
    const branches = node.branches.filter((each) => !isEntry(each));
    const { growsOrgan, operand, entry } = commandNamed(instructions, command);
    const branch = ({ outcomes, to }: Branch): string => `if ${outcomes.join(' or ')} ${goto(to)}`;
    const organ = program.organs.find(({ grownAt }) => grownAt === position);
    const role = organ && instructions.organs?.isToldByRole ? [organ.role] : [];
    if (growsOrgan && role.length === 0) {
      if (!organ) return [`${idle}  # in place of a ${command}, which always fails here`, goto(branches[0].to)];
      return [`${command} ${organ.genome.join(' ')}  # ${label.slice(command.length + 1)}`, ...branches.map(branch)];
    }
    const main = mainWay(node);
    const start = node.branches.filter(isEntry).map(({ to }) => goto(to, entry?.word));
    return [
      [command, ...role, ...(operand ? [node.operand ?? operand.names[0]] : []), ...start].join(' '),
      ...branches.filter((each) => each !== main).map(branch),
      ...(main.to === nodes.at(index + 1)?.position ? [] : [goto(main.to)]),
    ];
  });
  const lines = blocks.flatMap((block, index) => {
    const { position } = nodes[index];
    const label = targets.has(position) ? `${labelOf(position)}:` : '';
    return block.map((line, row) => (row === 0 ? label : '').padEnd(INDENT) + line);
  });
  return `${[...traitLines(program, instructions), ...lines, ...(targets.has(null) ? STUCK : [])].join('\n')}\n`;
}
