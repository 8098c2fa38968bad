import type { Program } from './messages.ts';

/** The positions that the pointer can reach, and those of operands, of what organs read, and of the trade's traits. */
export const genesRead = ({ genes }: Program): number[] =>
  genes.flatMap(({ role }, position) => (role === 'unread' ? [] : position));
