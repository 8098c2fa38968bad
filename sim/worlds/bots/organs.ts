// What an organ is called.
import type { Genome } from '../../genetics/genome.ts';
import { LEAF, MUSCLE, SIMPLE_ORGAN_KINDS, SPIKE } from '../../genetics/grid/rules.ts';
import type { OrganRoleSpec } from '../../genetics/instruction-set.ts';
import { ORGAN_COMMANDS, OrganAdvance, OrganGene } from './commands.ts';
import type { BotsParams } from './params.ts';

export const ORGAN_ROLES = {
  idle: { noun: 'an idle organ', colour: '#a9b4c7', isAccidental: true },
  leaf: { noun: 'a leaf', colour: '#c6ec7d', command: 'photosynthesise', feeds: true },
  muscle: { noun: 'a muscle', colour: '#b5a4ff', command: 'boost' },
  jaw: { noun: 'a jaw', colour: '#ff7d8f', command: 'bite', aimWord: 'biting' },
  spike: { noun: 'a spike', colour: '#f5b25e' },
} as const satisfies Readonly<Record<string, OrganRoleSpec>>;

export type OrganRole = keyof typeof ORGAN_ROLES;

const ROLE_OF_GENE: Readonly<Record<number, OrganRole | undefined>> = Object.fromEntries(
  Object.entries(ORGAN_ROLES).flatMap(([role, spec]) =>
    'command' in spec ? [[ORGAN_COMMANDS[spec.command].gene, role as OrganRole]] : [],
  ),
);

const ROLE_OF_SIMPLE_ORGAN: Readonly<Record<number, OrganRole>> = {
  [MUSCLE]: 'muscle',
  [LEAF]: 'leaf',
  [SPIKE]: 'spike',
};

/** An organ is named for the next thing that its program will do, other than rest. */
export function roleOf(genes: Genome, pointer: number, organs: BotsParams['organs']): OrganRole {
  if (organs === 'simple') return ROLE_OF_SIMPLE_ORGAN[genes[0] % SIMPLE_ORGAN_KINDS];
  for (let at = pointer, steps = 0; steps < genes.length; steps++) {
    const role = ROLE_OF_GENE[genes[at]];
    if (role) return role;
    at = (at + (genes[at] === OrganGene.rest ? OrganAdvance.rest.done : genes[at])) % genes.length;
  }
  return 'idle';
}
