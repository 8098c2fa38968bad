// Looks at the creatures now and then, for the diary's novelties and eras, and for the records. No rule reads any of it.
import type { WorldEvent, WorldRecord } from '../../core/events.ts';
import { finish } from '../../core/steps.ts';
import { headsOf } from '../descent/creatures.ts';
import type { Families } from '../descent/families.ts';
import { eraOfTakeover, watchEra } from './eras.ts';
import { lineWith, mutantBirthOf } from './lines.ts';
import { type HeadTest, Inspection } from './look.ts';
import type { RecordKind } from './notes.ts';
import { type ChronicleNotes, type Holder, newChronicleNotes } from './notes.ts';
import { watchNovelty } from './novelties.ts';
import { noteRecords, recordsSince } from './records.ts';
import type { ChronicledWorld } from './subject.ts';

const MOST_BEARERS_TRACED = 100;

export class Chronicle {
  private readonly notes: ChronicleNotes;

  constructor(
    private readonly families: Families,
    private readonly subject: ChronicledWorld,
    tick: number,
  ) {
    families.history.chronicle ??= newChronicleNotes(tick);
    this.notes = families.history.chronicle;
  }

  /** Call it after each tick, with the events of the families' survey. Returns its own. */
  *survey(tick: number, ofFamilies: readonly WorldEvent[]): Generator<void, WorldEvent[]> {
    const { families, notes } = this;
    const isLooking = families.isFoundingTick(tick) && families.tree.creatures.population > 0;
    const events = isLooking ? yield* this.look(tick) : [];
    const takeover = ofFamilies.find(({ kind }) => kind === 'takeover');
    const ruler = takeover && families.history.families.find(({ id }) => id === takeover.clade);
    if (ruler) events.push(eraOfTakeover(notes.eras, ruler, tick, tick - families.history.firstTick));
    return events.filter((event) => event !== undefined);
  }

  private *look(tick: number): Generator<void, (WorldEvent | undefined)[]> {
    const { families, subject, notes } = this;
    const look = yield* Inspection.take(families, tick);
    yield* noteRecords(notes, subject, families, tick);
    const way = subject.wayOfLife(look);
    return [watchEra(notes.eras, way, look), ...subject.novelties.map((each) => watchNovelty(each, notes.rises, look))];
  }

  /** The birth of the mutant whose line carries a trait, however rare that is. */
  birthOfLine(has: HeadTest, tick: number): number | null {
    const { tree } = this.families;
    const others = finish(Inspection.take(this.families, tick)).among((head) => !has(head));
    const bearers = headsOf(tree.creatures, has);
    const stride = Math.ceil(bearers.length / MOST_BEARERS_TRACED);
    return mutantBirthOf(tree, lineWith(tree, [...others, ...bearers.filter((_, at) => at % stride === 0)], has));
  }

  /** The best at the look of this tick, if there was one. */
  holderAt(kind: RecordKind, tick: number): Holder | undefined {
    const last = this.notes.holders[kind].at(-1);
    return last?.tick === tick ? last : undefined;
  }

  records(from: number): WorldRecord[] {
    return recordsSince(this.notes, from);
  }
}
