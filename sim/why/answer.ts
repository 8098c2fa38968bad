// The answer in plain sentences.
import { formatCount } from '../core/numbers.ts';
import { mean } from '../core/sums.ts';
import { allOf, counted, formatShare } from '../core/words.ts';
import type { Arm, ReplayedArea, Why } from './messages.ts';

type Facts = Omit<Why, 'sentences' | 'method' | 'rise'> & { readonly rise: NonNullable<Why['rise']> };

/** Counts of replays that differ by less than this share of them would hide a real difference. */
const TELLING_GAP = 0.35;

const inReplays = ({ spread, ends }: Arm): string => `in ${spread} of ${ends.length} replays`;

function contrast(pronoun: string, { rise }: Facts, asItWas: Arm, other: Arm): string {
  const rate = ({ spread, ends }: Arm): number => spread / ends.length;
  const without = other.ends.length === asItWas.ends.length ? `in ${other.spread}` : inReplays(other);
  const counts = `With ${pronoun}, the family spreads ${inReplays(asItWas)}; without, ${without}.`;
  if (rate(asItWas) - rate(other) >= TELLING_GAP) return counts;
  const [own, old] = [asItWas, other].map(({ ends }) => formatShare(mean(ends)));
  return `With ${pronoun}, the family ends with ${own} of the ${rise.among} on average; without, with ${old}.`;
}

/** `rival` is whom it was compared with, such as "its parent, Tessa". */
export function sentencesOf(facts: Facts, rival: string): string[] {
  const { verdict, findings, tested, arms } = facts;
  const [asItWas, allBack] = arms;
  if (findings.length > 0) {
    const others = tested.length - findings.length;
    return [
      ...findings.map(({ gene, does }) => {
        const arm = arms.findLast(({ putBack }) => putBack.includes(gene)) as Arm;
        return `Gene ${gene} ${does}. ${contrast('it', facts, asItWas, arm)}`;
      }),
      ...(others > 0
        ? [`${counted(others, 'more gene')} set it apart from ${rival}, with no effect that showed.`]
        : []),
    ];
  }
  const isReliable = arms.every(({ spread, ends }) => spread > ends.length / 2);
  const luck = `No gene mattered: it was luck.${isReliable ? ' It would have done as well in that place without its new genes.' : ''}`;
  if (tested.length === 0) {
    return [`${luck} No gene that is ever read set it apart from ${rival}. It spreads ${inReplays(asItWas)}.`];
  }
  const pronoun = tested.length === 1 ? 'it' : 'them';
  const genes =
    tested.length > 4
      ? `${tested.length} genes`
      : `${tested.length === 1 ? 'Gene' : 'Genes'} ${allOf(tested.map(({ gene }) => String(gene)))}`;
  const apart = `${genes} set it apart from ${rival}.`;
  const figures = contrast(pronoun, facts, asItWas, allBack);
  if (verdict === 'selection')
    return ['Its genes mattered, but no one of them could be singled out.', `${apart} ${figures}`];
  if (verdict === 'luck') return [luck, `${apart} ${figures}`];
  return ['It is unclear: the replays vary too much to tell a gene from luck.', `${apart} ${figures}`];
}

export const stretchInWords = ({ from, to, box }: ReplayedArea): string =>
  `ticks ${formatCount(from)} to ${formatCount(to)}, in the ${box.width} × ${box.height} cells from (${box.x}, ${box.y})`;

export function methodOf({ rise }: Facts, leftOut: number): string {
  const course = `It really went from ${formatShare(rise.start)} to ${formatShare(rise.end)} of the ${rise.among} there, and “spreads” means getting half as far.`;
  const caveat =
    leftOut > 0
      ? ` The replays leave out ${counted(leftOut, 'stroke or local change', 'strokes or local changes')} of that time.`
      : '';
  return `Replayed: ${stretchInWords(rise)}. ${course}${caveat}`;
}
