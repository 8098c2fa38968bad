// From text to genes: plain numbers, or the assembly language of docs/workbench.md.
import { quoted } from '../core/errors.ts';
import { GENES, type Genome } from './genome.ts';
import { commandFor, type InstructionSet, isAlwaysBlock, isDirection } from './instruction-set.ts';
import type { Assembly, Fault } from './messages.ts';
import { ALL_GENES, designOrgan, genesNaming } from './organ-design.ts';
import { type CommandStatement, geneOf, oneOf, readLine, type Statement, type TraitStatement } from './statements.ts';
import { isNumeric, linesOf, TextFault, type Token, withoutComments } from './tokens.ts';

const LONGEST_TEXT = 50_000;
const MOST_FAULTS = 20;

type Branching = Extract<Statement, { is: 'if' }>;

/** A jump gene, whose value is chosen once all the labels are known. */
interface Jump {
  readonly at: number;
  readonly to: Token | number;
  /** The values that it may take. An operand must also name its direction. */
  readonly choices: readonly number[];
  readonly place: Statement['place'];
}

const tooMany = (place: Statement['place']): TextFault =>
  new TextFault(place, `This makes more than ${GENES} genes: gene ${GENES} (counting from 0) is one too many.`);

class Layout {
  /** Null for a jump that has no value yet. Positions past the end are free for use. */
  private readonly genes: (number | null)[] = [];
  private readonly labels = new Map<string, number>();
  private readonly jumps: Jump[] = [];
  /** The label that each gene holds the position of. */
  private readonly entries = new Map<number, Token>();
  /** Where the jump in each gene ends up. */
  private readonly goals = new Map<number, number>();

  constructor(private readonly instructions: InstructionSet) {}

  private put(gene: number | null, place: Statement['place']): void {
    if (this.genes.push(gene) === GENES + 1) throw tooMany(place);
  }

  private putJump(to: Jump['to'], place: Statement['place'], choices: readonly number[] = ALL_GENES): void {
    this.jumps.push({ at: this.genes.length, to, choices, place });
    this.put(null, place);
  }

  private putNumbers(numbers: readonly Token[]): void {
    for (const token of numbers) this.put(this.genes.length === GENES ? 0 : geneOf(token, this.genes.length), token);
  }

  private putEntry(label: Token | undefined, place: Statement['place']): void {
    if (label) this.entries.set(this.genes.length, label);
    this.put(0, place);
  }

  /** Lays out a command, its operand and a jump for each outcome. The last outcome needs none if it falls through. */
  private putBlock(
    { command, operand, organ, entry, numbers, place }: CommandStatement,
    branches: readonly Branching[],
  ): void {
    const names = command.outcomes.map(({ name }) => name);
    const labels = new Map<number, Token>();
    for (const { outcomes, label } of branches) {
      for (const outcome of outcomes) {
        const { advance } = command.outcomes[oneOf(`outcome of ${command.name}`, outcome, names)];
        if (labels.has(advance)) throw new TextFault(outcome, `There is a branch for ${outcome.text} already.`);
        labels.set(advance, label);
      }
    }
    const start = this.genes.length;
    const advances = command.outcomes.map(({ advance }) => advance);
    const last = Math.max(...advances);
    const next = start + last + Number(labels.has(last));
    const listed = numbers.map((token, index) => geneOf(token, start + 1 + index));
    const { organs } = this.instructions;
    const following = operand === null ? listed : organ && organs ? designOrgan(organ, operand, organs) : [operand];
    if (!following) throw new TextFault(place, `These conditions allow no such ${organ?.role}.`);
    this.put(command.gene, place);
    // An outcome that advances by 1 lands on the operand, which must then be a jump as well.
    if (command.operand && advances.includes(1)) {
      this.putJump(labels.get(1) ?? next, place, genesNaming(command.operand, following[0]));
    } else {
      for (const gene of following) this.put(gene, place);
    }
    if (command.entry) this.putEntry(entry, place);
    while (this.genes.length < next) this.putJump(labels.get(this.genes.length - start) ?? next, place);
  }

  private isBlock({ command, operand, numbers }: CommandStatement, branches: readonly Branching[]): boolean {
    if (operand !== null) return true;
    if (isAlwaysBlock(command)) return numbers.length === 0;
    return command.growsOrgan === true && numbers.length === this.instructions.organs?.length && branches.length > 0;
  }

  add(statement: Statement, branches: readonly Branching[]): void {
    if (statement.is === 'command' && this.isBlock(statement, branches)) {
      this.putBlock(statement, branches);
      return;
    }
    const stray = statement.is === 'if' ? statement : branches.at(0);
    if (statement.is === 'label') {
      if (this.labels.has(statement.name))
        throw new TextFault(statement.place, `The label ${quoted(statement.name)} is taken.`);
      this.labels.set(statement.name, this.genes.length);
    }
    if (statement.is === 'goto') this.putJump(statement.label, statement.place);
    if (statement.is === 'command') this.put(statement.command.gene, statement.place);
    if ('numbers' in statement) this.putNumbers(statement.numbers);
    if (statement.is === 'command' && statement.entry) this.putEntry(statement.entry, statement.place);
    if (stray) throw new TextFault(stray.place, this.strayBranch(statement));
  }

  private strayBranch(before: Statement): string {
    const own = before.is === 'command' && !isDirection(before.command.operand) ? [before.command] : [];
    const { name, operand, example } = [...own, ...this.instructions.commands].find((each) => each.operand) ?? {};
    return `A branch must follow a command that has a ${operand?.noun}, like "${name} ${example ?? operand?.names[0]}".`;
  }

  /** A trait that is not given is 0. Either way, no jump may be routed through its gene. */
  private reserveTraits(given: readonly TraitStatement[]): void {
    for (const { gene } of Object.values(this.instructions.traits ?? {})) {
      if (this.genes[gene] === undefined) this.genes[gene] = given.find((each) => each.gene === gene)?.value ?? 0;
    }
  }

  private checkTrait(trait: TraitStatement, given: readonly TraitStatement[], end: number): void {
    const { name, gene, value, place } = trait;
    if (given.find((each) => each.gene === gene) !== trait) throw new TextFault(place, `The ${name} is given already.`);
    if (this.genes[gene] === value) return;
    throw new TextFault(place, `The ${name} is gene ${gene}, but the program needs genes 0 to ${end - 1}.`);
  }

  /** Past its last line, a program starts over. */
  close(last: Statement): void {
    const runsOn = last.is === 'label' || last.is === 'if' || (last.is === 'command' && last.numbers.length === 0);
    if (runsOn && this.genes.length < GENES) this.putJump(0, last.place);
  }

  private goalOf({ to }: Pick<Jump, 'to'>): number {
    if (typeof to === 'number') {
      // If the next line is a goto, jump straight to its target, which saves a small action.
      const onward = this.jumps.find(({ at }) => at === to)?.to ?? to;
      return typeof onward === 'number' ? onward % GENES : this.goalOf({ to: onward });
    }
    if (this.labels.size === 0)
      throw new TextFault(to, `There is no label ${quoted(to.text)}. Write "${to.text}:" before a line.`);
    return [...this.labels.values()][oneOf('label', to, [...this.labels.keys()])] % GENES;
  }

  private leadsTo(position: number, goal: number): boolean {
    return position === goal || this.goals.get(position) === goal;
  }

  /** A jump's length cannot be a command's gene, so it may be routed through up to `stopovers` free genes. */
  private route(at: number, goal: number, choices: readonly number[], stopovers: number): boolean {
    const jumps = choices.filter((gene) => !commandFor(this.instructions, gene));
    const landing = (gene: number): number => (at + gene) % GENES;
    const wasFree = this.genes[at] === undefined;
    this.genes[at] = null;
    const gene =
      jumps.find((each) => each === (goal - at + GENES) % GENES) ??
      jumps.find((each) => this.leadsTo(landing(each), goal)) ??
      jumps.find(
        (each) =>
          stopovers > 0 &&
          this.genes[landing(each)] === undefined &&
          this.route(landing(each), goal, ALL_GENES, stopovers - 1),
      );
    if (gene === undefined) {
      if (wasFree) delete this.genes[at];
      return false;
    }
    this.genes[at] = gene;
    this.goals.set(at, goal);
    return true;
  }

  finish(traits: readonly TraitStatement[], attempt: (action: () => void) => void): Genome {
    const end = this.genes.length;
    this.reserveTraits(traits);
    for (const [at, to] of this.entries) attempt(() => void this.genes.splice(at, 1, this.goalOf({ to })));
    let waiting: (Jump & { readonly goal: number })[] = [];
    for (const jump of this.jumps) attempt(() => waiting.push({ ...jump, goal: this.goalOf(jump) }));
    // The jumps with the fewest possible values get free genes first.
    waiting.sort((a, b) => a.choices.length - b.choices.length);
    for (const stopovers of [0, 0, 1, 2]) {
      waiting = waiting.filter(({ at, goal, choices }) => !this.route(at, goal, choices, stopovers));
    }
    for (const { at, goal, place } of waiting) {
      attempt(() => {
        const reason = at === goal ? 'leads to itself' : `cannot reach gene ${goal}, and no gene is free to go by`;
        throw new TextFault(place, `The jump at gene ${at} ${reason}.`);
      });
    }
    for (const trait of traits) attempt(() => this.checkTrait(trait, traits, end));
    return Array.from({ length: GENES }, (_, position) => this.genes[position] ?? 0);
  }

  get isOverfull(): boolean {
    return this.genes.length > GENES;
  }
}

/** "20,,30" may mean two genes or three. */
function checkGaps(text: string): void {
  const plain = withoutComments(text);
  const gap = /((?<=\d["']?)[ \t]*([,;])[ \t]*\2|^[ \t[(]*[,;])[ \t,;]*(?=["']?\d)/m.exec(plain);
  if (!gap) return;
  const position = linesOf(plain.slice(0, gap.index)).flat().length;
  const place = { from: gap.index, to: gap.index + gap[0].length };
  throw new TextFault(place, `Gene ${position} (counting from 0) is missing: nothing stands before this separator.`);
}

/** Whether a text is only numbers, and no program. */
export const isPlainGenes = (text: string): boolean => linesOf(text).every(([first]) => isNumeric(first));

export function assemble(text: string, instructions: InstructionSet): Assembly {
  const faults: Fault[] = [];
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof TextFault)) throw error;
      const { from, to, message } = error;
      if (!faults.some((fault) => fault.from === from)) faults.push({ from, to, message });
    }
  };
  const failure = (): Assembly => ({ faults: faults.sort((a, b) => a.from - b.from).slice(0, MOST_FAULTS) });
  const refusal = (message: string): Assembly => ({ faults: [{ from: 0, to: 0, message }] });
  if (text.length > LONGEST_TEXT)
    return refusal(`It is too long for a genome: ${LONGEST_TEXT} characters are the most.`);
  const lines = linesOf(text);
  if (lines.length === 0) return refusal('There are no genes in it.');

  const read: Statement[] = [];
  if (isPlainGenes(text)) attempt(() => checkGaps(text));
  for (const line of lines) attempt(() => read.push(...readLine(line, instructions)));
  // After a line that could not be read, checking branches and positions would only report false faults.
  if (faults.length > 0) return failure();

  const traits = read.filter((each) => each.is === 'trait');
  const statements: Statement[] = read.filter((each) => each.is !== 'trait');
  const layout = new Layout(instructions);
  for (let index = 0; index < statements.length && !layout.isOverfull; ) {
    const statement = statements[index++];
    const branches: Branching[] = [];
    for (; statements[index]?.is === 'if'; index++) branches.push(statements[index] as Branching);
    attempt(() => layout.add(statement, branches));
  }
  if (faults.length > 0) return failure();
  if (statements.length > 0) layout.close(statements[statements.length - 1]);
  const genome = layout.finish(traits, attempt);
  return faults.length > 0 ? failure() : { genome };
}
