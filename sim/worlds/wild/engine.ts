import type { WorldEvent } from '../../core/events.ts';
import { writeParamWords } from '../../core/kernel-params.ts';
import type { Viewport } from '../../core/picture.ts';
import type { Chunks, Point, WorldKind } from '../../core/world.ts';
import type { FoundingRules } from '../../genetics/descent/creatures.ts';
import type { CensusPlan } from '../../genetics/grid/census/measures.ts';
import type { StreamedLists } from '../../genetics/grid/contents.ts';
import { type FilledGrid, GridEngine } from '../../genetics/grid/engine.ts';
import { nearestHead, type OwnDetails } from '../../genetics/grid/follower.ts';
import { ORGAN_DIRECTIONS } from '../../genetics/grid/grid.ts';
import { FOR_SEEDS } from '../../genetics/grid/rules.ts';
import type { SceneBot, SceneOrgan } from '../../genetics/grid/scene.ts';
import { oldestFor, writeDerived, writeStream } from '../../genetics/grid/settings.ts';
import { replayMaker, type TurnReplay } from '../../genetics/grid/turn-replay.ts';
import { membershipOf } from '../../genetics/guide/living.ts';
import { bodyFrom, rootOf } from './bodies.ts';
import { wildCensus } from './census.ts';
import { wildSubject } from './chronicle.ts';
import { type DiaryNotes, WildDiary } from './diary.ts';
import type { WildGrid } from './grid.ts';
import { roleOf, wildInstructions } from './instructions.ts';
import * as L from './layout.ts';
import type { WildDetails } from './messages.ts';
import { WildPainter } from './painter.ts';
import { capPerOrgan, WILD_PARAMS, type WildSetup } from './params.ts';
import { ReferenceWild } from './reference.ts';
import { relishAround } from './relish.ts';
import { type WildBot, withoutPointers } from './scene.ts';
import { saveWild, type WildCopy } from './snapshot.ts';
import { FLAVOUR_GENE, PALATE_GENE, tradeOf } from './traits.ts';

/** Each of thousands of founders starts a line of its own, and keeps to a patch, so few would reach the usual share. */
const FOUNDING: FoundingRules = { sampleSize: 1200, leastRootShare: 0.01 };

/** The followed body's places go out with every frame. */
const MOST_HEADS_SHOWN = 10_000;

const organsOf = (grid: WildGrid, head: number): number[] =>
  ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].map((direction) => grid.beside(head, direction));

function placesOf(grid: WildGrid, cells: readonly number[]): Uint16Array {
  const places = new Uint16Array(2 * cells.length);
  for (const [index, cell] of cells.entries()) {
    const { x, y } = grid.pointOf(cell);
    places[2 * index] = x;
    places[2 * index + 1] = y;
  }
  return places;
}

const newReplay = replayMaker(ReferenceWild);

export class WildEngine extends GridEngine<WildSetup, WildGrid, WildDetails> {
  readonly organLoss = 'eaten, trampled or overgrown';

  private readonly diary: WildDiary;

  /** `notes` are from a snapshot. */
  constructor(kind: WorldKind, setup: WildSetup, threads: number, filled: FilledGrid<WildGrid>, notes?: DiaryNotes) {
    const { grid } = filled;
    super(kind, setup, threads, { ...filled, founding: FOUNDING, subject: wildSubject(grid) });
    this.diary = notes ? new WildDiary(grid, notes) : WildDiary.begin(grid, setup);
  }

  protected writeParams(): void {
    WildEngine.writeParams(this.grid, this.setup);
  }

  /** A grid needs them before it is filled. */
  static writeParams(grid: WildGrid, setup: WildSetup): void {
    writeParamWords(grid.view, WILD_PARAMS, L.PARAM, setup.params);
    writeDerived(grid, setup, wildInstructions(setup.params), {
      capPerOrgan: capPerOrgan(setup.params),
      headLight: setup.params.headLight,
    });
    grid.set(L.HEADER.OLDEST_ANIMAL, oldestFor(setup.params.animalAge));
  }

  protected override startTick(): void {
    writeStream(this.grid, this.setup, L.HEADER.SEED_STREAM, FOR_SEEDS);
  }

  /** The deaths of a tick include what edits removed before it, and planned changes at its end. */
  protected override endTick(): void {
    const { counters } = this.grid;
    counters.add(L.COUNTER.deaths, counters.take(L.COUNTER.erased));
  }

  protected override *survey(): Generator<void, WorldEvent[]> {
    // The diary tells each trade's crashes, in place of those of all bots together.
    const ofFamilies = (yield* super.survey()).filter(({ kind }) => kind !== 'crash');
    return [...ofFamilies, ...(yield* this.diary.survey(this.setup, this.families, this.chronicle))];
  }

  /** From afar an animal is a dot among plants, so a click beside it is meant for it. */
  override headNear(point: Point, reach: number): number {
    const { grid, setup } = this;
    const isAnimal = (head: number): boolean => grid.tradeOf(head) !== 'plant';
    return nearestHead(grid, setup, point, Math.min(reach, 1), isAnimal) || super.headNear(point, reach);
  }

  override select(point: Point | null, reach: number): void {
    const head = point && this.headNear(point, reach);
    super.select(head ? this.grid.pointOf(head) : null, 0);
  }

  nounAt(cell: number): string {
    const kind = this.grid.bytes[cell];
    if (kind & L.FOOD) return 'carrion';
    return kind === L.GRASS ? 'grass' : kind === L.WOOD ? 'woody plant' : this.grid.tradeOf(cell);
  }

  override contents(): StreamedLists {
    const lists = super.contents();
    return { ...lists, bots: lists.bots.map(withoutPointers) };
  }

  save(): Chunks {
    return saveWild(this.diary.save(), this.grid, this.families, this.setup);
  }

  override copy(): WildCopy {
    return { ...super.copy(), diary: this.diary.save() };
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    new WildPainter(this.grid, this.families, this.setup, colouring).paint(view, pixels);
  }

  paintCloseUp(view: Viewport, colouring: string, pixels: Int32Array): Int32Array {
    return new WildPainter(this.grid, this.families, this.setup, colouring).paintCloseUp(view, pixels);
  }

  replayFor(setup: WildSetup): TurnReplay {
    return newReplay(this.grid, setup);
  }

  changeByOthers(bot: SceneBot, change: number): string {
    if (tradeOf(bot.genome) !== 'plant') return 'bitten';
    if (change > 0) return 'fed by a bud';
    return (bot as WildBot).wood ? 'drawn on by a bud or a grazer' : 'grazed or trampled';
  }

  protected censusPlan(): CensusPlan {
    return wildCensus(this.grid);
  }

  roleOf({ genome }: SceneOrgan): string {
    return roleOf(genome);
  }

  ownDetails(head: number): OwnDetails<WildDetails> {
    const { grid } = this;
    const { maxAge, animalAge } = this.setup.params;
    const trade = grid.tradeOf(head);
    const { facing, wood } = grid.ownFieldsOf(grid.u16(head, L.OWN));
    const body = bodyFrom(grid, rootOf(grid, head));
    const shown = body.slice(0, MOST_HEADS_SHOWN);
    const { familyKey, colour } = membershipOf(grid, this.families, head);
    return {
      familyKey,
      colour,
      lifeSpan: trade === 'plant' ? maxAge : animalAge,
      trade,
      flavour: grid.geneOf(head, FLAVOUR_GENE),
      palate: grid.geneOf(head, PALATE_GENE),
      relish: relishAround(grid, this.setup, head),
      facing,
      wood,
      bodySize: body.length,
      bodyHeads: placesOf(grid, shown),
      bodyOrgans: placesOf(
        grid,
        shown.flatMap((each) => organsOf(grid, each)),
      ),
    };
  }
}
