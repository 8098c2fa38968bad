// Why did a family win? Its rise is replayed as it was, and with the genes that set it apart put back.
import { formatCount } from '../core/numbers.ts';
import type { Genome } from '../genetics/genome.ts';
import type { InstructionSet } from '../genetics/instruction-set.ts';
import { runInWorker } from '../jobs/thread.ts';
import { methodOf, sentencesOf } from './answer.ts';
import { describeGene } from './gene-words.ts';
import { distance, GenomeComparison, nearestKindTo } from './genomes.ts';
import { judge, type Replayer } from './judge.ts';
import type { Arm, Difference, Why } from './messages.ts';
import type { FoundRise, Subject } from './past.ts';
import type { PastInput } from './past-worker.ts';
import { type Counts, type Setting, stretchOf } from './replay.ts';
import { conditionsIn, partOf, type ReplayOptions, replayEach } from './replays.ts';

/** The share of the progress that finding the rise takes. */
const FINDING = 0.15;
/** With fewer rivals in its own trade, a family is measured against all creatures. */
const FEWEST_RIVALS = 10;
/** Genomes that differ in more genes are taken for unrelated. */
const MOST_APART = 32;

const unanswered = ({ name }: Subject, text: string): Why => ({
  family: name,
  verdict: 'unclear',
  genes: [],
  findings: [],
  tested: [],
  sentences: [text],
  method: '',
  rise: null,
  arms: [],
});

/** A family is compared with its parent. One that has none is compared with the neighbours that are most like it. */
function compare(
  { parent, founder }: Subject,
  { cutOut, genome, trade }: Setting,
  instructions: InstructionSet,
): { readonly comparison: GenomeComparison; readonly rival: string } {
  const others = cutOut.others.map((bot) => bot.genome);
  const rivals = others.filter((other) => (instructions.tradeOf?.(other).name ?? null) === trade);
  const against = (before: Genome): GenomeComparison => new GenomeComparison(genome, before, rivals, instructions);
  if (parent) return { comparison: against(parent.genome), rival: `its parent ${parent.name}` };
  if (others.length === 0) return { comparison: against(founder.genome), rival: 'its founder' };
  const like =
    rivals.length >= FEWEST_RIVALS
      ? nearestKindTo(genome, rivals, Math.ceil(rivals.length / 4))
      : nearestKindTo(genome, others, FEWEST_RIVALS);
  const rival = distance(genome, like) > MOST_APART ? 'its unrelated neighbours' : 'the neighbours most like it';
  return { comparison: against(like), rival };
}

export async function whyDidTheyWin(subject: Subject, options: ReplayOptions = {}): Promise<Why> {
  const input: PastInput = { find: 'rise', subject };
  const found = await runInWorker<FoundRise | null, number>('past', input, partOf(options, 0, FINDING));
  if (!found) {
    const since = formatCount(subject.founder.born);
    return unanswered(subject, `It has had no rise to replay: it never grew much beyond its numbers at tick ${since}.`);
  }
  const { setting, before, after, growth, leftOut } = found;
  const { kind, instructions } = conditionsIn(setting.cutOut);
  const { comparison, rival } = compare(subject, setting, instructions);
  const hasRivals = before.ofTrade - before.members >= FEWEST_RIVALS;
  const shareOf = ({ members, ofTrade, all }: Counts): number => members / Math.max(1, hasRivals ? ofTrade : all);
  const start = shareOf(before);
  const end = shareOf(after);
  if (end <= start) {
    return unanswered(subject, 'It is unclear: its numbers grew, but it gained nothing on its neighbours as they did.');
  }

  const replay: Replayer = async (sets, chances, progress) => {
    const variants = sets.map((genes) => comparison.putBack(genes));
    const part = partOf(partOf(options, FINDING, 1), ...progress);
    return (await replayEach(setting, variants, chances, part)).map((outcomes) => outcomes.map(shareOf));
  };
  // The box was picked for its gain, which flatters it. So the gain to explain is no more than the whole world's.
  const usualEnd = (start * growth) / (start * growth + 1 - start);
  const { suspects } = comparison;
  const { verdict, asItWas, allBack, causalGenes } = await judge(
    suspects,
    (Math.min(end, usualEnd) - start) / 2,
    replay,
  );

  const arm = (label: string, putBack: readonly number[], ends: readonly number[]): Arm => ({
    label,
    putBack,
    ends,
    spread: ends.filter((share) => share >= (start + end) / 2).length,
  });
  const differenceAt = (gene: number): Difference => ({
    gene,
    value: setting.genome[gene],
    before: comparison.before[gene],
  });
  const showsAll = suspects.length > 1 || (suspects.length === 1 && causalGenes.length === 0);
  const facts = {
    family: subject.name,
    verdict,
    genes: causalGenes.map(({ gene }) => gene),
    findings: causalGenes.map(({ gene, p }) => ({
      ...differenceAt(gene),
      does: describeGene(gene, setting.genome, comparison.putBack([gene]), instructions),
      p,
    })),
    tested: suspects.map(differenceAt),
    rise: { ...stretchOf(setting), among: `${(hasRivals && subject.trade) || kind.creature}s`, start, end },
    arms: [
      arm('As it was', [], asItWas),
      ...(showsAll
        ? [
            arm(
              suspects.length > 2 ? `Without all ${suspects.length}` : `Without gene ${suspects.join(' or ')}`,
              suspects,
              allBack,
            ),
          ]
        : []),
      ...causalGenes.map(({ gene, ends }) => arm(`Without gene ${gene}`, [gene], ends)),
    ],
  };
  return { ...facts, sentences: sentencesOf(facts, rival), method: methodOf(facts, leftOut) };
}
