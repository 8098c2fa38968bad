// Rewrites a genome as a program without its chains of jumps and unread genes. That program has different genes.
import { commandNamed, type InstructionSet } from './instruction-set.ts';
import { type Branch, inReadingOrder, mainWay, type Program } from './messages.ts';

const STUCK = ['stuck:   goto circle', 'circle:  goto stuck'];
const INDENT = 9;

export function foldedText(program: Program, instructions: InstructionSet): string {
  const nodes = inReadingOrder(program);
  const idle = instructions.commands.find(({ purpose }) => purpose === 'idle')?.name;
  const targets = new Set<number | null>(nodes.length === 0 ? [null] : []);
  const labelOf = (position: number | null): string => {
    if (position === null) return 'stuck';
    return position === program.start ? 'start' : `g${position}`;
  };
  const goto = (position: number | null): string => {
    targets.add(position);
    return `goto ${labelOf(position)}`;
  };
  const blocks = nodes.map((node, index): string[] => {
    const { command, branches, position, label } = node;
    const { growsOrgan, operand } = commandNamed(instructions, command);
    const branch = ({ outcomes, to }: Branch): string => `if ${outcomes.join(' or ')} ${goto(to)}`;
    if (growsOrgan) {
      const organ = program.organs.find(({ grownAt }) => grownAt === position);
      if (!organ) return [`${idle}  # in place of a ${command}, which always fails here`, goto(branches[0].to)];
      return [`${command} ${organ.genome.join(' ')}  # ${label.slice(command.length + 1)}`, ...branches.map(branch)];
    }
    const main = mainWay(node);
    return [
      operand ? `${command} ${node.operand ?? operand.names[0]}` : command,
      ...branches.filter((each) => each !== main).map(branch),
      ...(main.to === nodes.at(index + 1)?.position ? [] : [goto(main.to)]),
    ];
  });
  const lines = blocks.flatMap((block, index) => {
    const { position } = nodes[index];
    const label = targets.has(position) ? `${labelOf(position)}:` : '';
    return block.map((line, row) => (row === 0 ? label : '').padEnd(INDENT) + line);
  });
  return `${[...lines, ...(targets.has(null) ? STUCK : [])].join('\n')}\n`;
}
