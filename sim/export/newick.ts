// A phylogeny as Newick. Each node is named for its genotype, and each branch is as long as the ticks between two origins.
import type { Table } from '../core/descent.ts';
import { InputError } from '../core/errors.ts';
import { writeText } from '../files/replace.ts';

export const NEWICK_EXTENSION = '.nwk';

interface Node {
  readonly label: string;
  readonly origin: number;
  readonly children: Node[];
}

/** With a stack of its own, since a tree may be too deep for recursion. */
function* newickText(root: Node): Generator<string> {
  const path = [{ node: root, next: 0 }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const { label, origin, children } = top.node;
    if (top.next < children.length) {
      yield top.next === 0 ? '(' : ',';
      path.push({ node: children[top.next++], next: 0 });
      continue;
    }
    path.pop();
    const parent = path.at(-1)?.node;
    yield `${children.length > 0 ? ')' : ''}${label}${parent ? `:${origin - parent.origin}` : ';\n'}`;
  }
}

/** Takes a table in the ALife standard's form. Several roots hang from one that has no name. Returns the number of rows. */
export function writeNewick(path: string, { header, rows }: Table, write: typeof writeText = writeText): number {
  const [id, ancestors, origin, genotype] = ['id', 'ancestor_list', 'origin_time', 'genotype'].map((name) =>
    header.indexOf(name),
  );
  const nodes = new Map<string | number, Node>();
  const roots: Node[] = [];
  for (const row of rows) {
    const node = { label: String(row[genotype]), origin: Number(row[origin]), children: [] };
    (nodes.get(row[ancestors])?.children ?? roots).push(node);
    nodes.set(`[${row[id]}]`, node);
  }
  if (roots.length === 0) throw new InputError('Nothing is alive at that tick, so there is no tree to write.');
  const earliest = roots.reduce((least, root) => Math.min(least, root.origin), Number.POSITIVE_INFINITY);
  const isOneTree = roots.length === 1 && nodes.size > 1;
  write(path, newickText(isOneTree ? roots[0] : { label: '', origin: earliest, children: roots }));
  return nodes.size;
}
