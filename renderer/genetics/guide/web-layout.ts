// Lays the food web out in levels, from the sun upward.
import {
  type Flow,
  type FoodWeb,
  livingOf,
  type Party,
  SOURCES,
  type Source,
  type WebNode,
} from '../../../sim/genetics/accounts/messages.ts';
import { sum } from '../../../sim/host/messages.ts';
import { dietOf } from './findings.ts';

// In the units of the picture.
export const WEB_WIDTH = 304;
export const BOX_HEIGHT = 34;
const LEVEL_STEP = 112;
const GAP = 4;
const WIDEST_BOX = 96;
/** Room over the top level for the arrows within it. No trade eats its own. */
const HEADROOM = 30;
const BOXES_IN_A_LEVEL = 5;
const THICKEST = 26;
const THINNEST = 1.25;
/** An arrow that brings less of its eater's energy is left out, unless it is a main one. */
const LEAST_SHARE_DRAWN = 0.08;
const LEAST_MAIN_SHARE = 1 / 3;

/** A source, a family, or all of a level that have no box of their own. */
export interface WebBox {
  readonly id: string;
  readonly level: number;
  readonly source?: Source;
  readonly nodes: readonly WebNode[];
  /** Whether no other box is on its level. */
  readonly isAlone: boolean;
  /** Of its top left corner. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface Link {
  readonly from: WebBox;
  readonly to: WebBox;
  readonly energy: number;
  /** Of all that its eater gained. */
  readonly share: number;
  /** Its eater's largest from the level beneath, or a large one from elsewhere. What it takes from its kin is never main. */
  readonly isMain: boolean;
}

export interface Arrow extends Link {
  readonly thickness: number;
  readonly path: string;
  readonly tip: string;
}

export interface WebLayout {
  readonly height: number;
  readonly boxes: readonly WebBox[];
  /** The largest first. */
  readonly links: readonly Link[];
  readonly arrows: readonly Arrow[];
}

const idOf = (party: Party | Source): string => (typeof party === 'string' ? party : `${party.family} ${party.trade}`);

const livesOnOthers = (node: WebNode, flows: readonly Flow[]): boolean =>
  livingOf(dietOf(node, flows).map(({ of }) => of)) === 'prey';

/** Without trades, those that live on other families are above the rest. */
export function levelsOf({ trades, nodes, flows }: FoodWeb): WebNode[][] {
  const levelOf = (node: WebNode): number =>
    node.trade === null ? Number(livesOnOthers(node, flows)) : trades.indexOf(node.trade);
  return Array.from({ length: trades.length || 2 }, (_, level) => nodes.filter((node) => levelOf(node) === level));
}

/** The families that gain most get a box each, in an order that stays while they do. */
function groupsOf(nodes: readonly WebNode[], flows: readonly Flow[]): WebNode[][] {
  const gains = Map.groupBy(flows, ({ eater }) => idOf(eater));
  const gainOf = (node: WebNode): number => sum(gains.get(idOf(node))?.map(({ energy }) => energy) ?? []);
  const families = nodes.filter(({ family }) => family !== 0).sort((a, b) => gainOf(b) - gainOf(a));
  const allFit = families.length === nodes.length && nodes.length <= BOXES_IN_A_LEVEL;
  const own = families.slice(0, BOXES_IN_A_LEVEL - Number(!allFit)).sort((a, b) => a.family - b.family);
  const others = nodes.filter((node) => !own.includes(node));
  return [...own.map((node) => [node]), ...(others.length > 0 ? [others] : [])];
}

function boxesOf(web: FoodWeb, sources: readonly Source[]): WebBox[] {
  const rows: Pick<WebBox, 'id' | 'source' | 'nodes'>[][] = [
    sources.map((source) => ({ id: source, source, nodes: [] })),
    ...levelsOf(web).map((nodes, level) =>
      groupsOf(nodes, web.flows).map((group) => ({
        id: group.length > 1 ? `others ${level}` : idOf(group[0]),
        nodes: group,
      })),
    ),
  ].filter((row) => row.length > 0);
  return rows.flatMap((row, level) => {
    const pitch = (WEB_WIDTH + GAP) / row.length;
    // A source spans its level, so that its arrows rise nearly straight.
    const width = row[0].source ? pitch - GAP : Math.min(WIDEST_BOX, pitch - GAP);
    const y = (web.trades.length > 0 ? 0 : HEADROOM) + (rows.length - 1 - level) * LEVEL_STEP;
    return row.map((box, at) => ({
      ...box,
      level,
      isAlone: row.length === 1,
      x: (at + 0.5) * pitch - (GAP + width) / 2,
      y,
      width,
    }));
  });
}

function linksOf(boxes: readonly WebBox[], flows: readonly Flow[]): Link[] {
  const boxOf = new Map(
    boxes.flatMap((box) => (box.source ? [box.source] : box.nodes).map((each) => [idOf(each), box])),
  );
  return boxes
    .flatMap((to) => {
      const meals = flows.filter(({ eater }) => boxOf.get(idOf(eater)) === to);
      const gain = sum(meals.map(({ energy }) => energy));
      const own = [...Map.groupBy(meals, ({ eaten }) => boxOf.get(idOf(eaten)))].flatMap(([from, alike]) => {
        const energy = sum(alike.map((flow) => flow.energy));
        return from ? { from, to, energy, share: energy / gain } : [];
      });
      const largest = own.toSorted((a, b) => b.energy - a.energy).find(({ from }) => from.level === to.level - 1);
      return own.map((link) => ({
        ...link,
        isMain: link === largest || (link.from !== to && link.share >= LEAST_MAIN_SHARE),
      }));
    })
    .sort((a, b) => b.energy - a.energy);
}

const isDrawn = ({ share, isMain }: Link): boolean => isMain || share >= LEAST_SHARE_DRAWN;
const middleOf = ({ x, width }: WebBox): number => x + width / 2;

/** Each level passes on about a tenth of its energy, so in plain proportion all above the first would be hairlines. */
const weightOf = ({ energy }: Link): number => Math.sqrt(energy);

function arrowsOf(boxes: readonly WebBox[], links: readonly Link[]): Arrow[] {
  const drawn = links.filter(isDrawn);
  // An arrow leaves from the top of a box, and comes to its foot if it rises, and else to its top.
  const ends = drawn.flatMap((link) => {
    const { from, to } = link;
    return [
      { link, isTip: false, box: from, isTop: from.level <= to.level, towards: middleOf(to) },
      { link, isTip: true, box: to, isTop: from.level >= to.level, towards: middleOf(from) + Number(from === to) },
    ];
  });
  const sides = boxes.flatMap((box) =>
    [true, false].map((isTop) =>
      ends.filter((end) => end.box === box && end.isTop === isTop).sort((a, b) => a.towards - b.towards),
    ),
  );
  const roomAt = (side: typeof ends): number => (0.8 * side[0].box.width) / sum(side.map(({ link }) => weightOf(link)));
  const scale = Math.min(
    THICKEST / Math.max(1, ...drawn.map(weightOf)),
    ...sides.filter(({ length }) => length > 0).map(roomAt),
  );
  const thicknessOf = (link: Link): number => Math.max(THINNEST, weightOf(link) * scale);

  const places = new Map<(typeof ends)[number], number>();
  for (const side of sides) {
    const taken = sum(side.map(({ link }) => thicknessOf(link)));
    const space = ((side[0]?.box.width ?? 0) - taken) / (side.length + 1);
    let edge = side[0]?.box.x ?? 0;
    for (const end of side) {
      places.set(end, edge + space + thicknessOf(end.link) / 2);
      edge += space + thicknessOf(end.link);
    }
  }

  return drawn.map((link, index) => {
    const thickness = thicknessOf(link);
    const [tail, tip] = [ends[2 * index], ends[2 * index + 1]].map((end) => ({
      x: Number(places.get(end)),
      y: end.box.y + (end.isTop ? 0 : BOX_HEIGHT),
      outward: end.isTop ? -1 : 1,
    }));
    if (link.from.source && link.from.isAlone) tail.x = tip.x;
    const wing = thickness / 2 + 2;
    const neck = tip.y + tip.outward * (4 + wing / 2);
    const bend = link.from.level === link.to.level ? 16 + Math.abs(tip.x - tail.x) / 16 : Math.abs(neck - tail.y) / 2;
    return {
      ...link,
      thickness,
      path: `M${tail.x},${tail.y}C${tail.x},${tail.y + tail.outward * bend} ${tip.x},${neck + tip.outward * bend} ${tip.x},${neck}`,
      tip: `M${tip.x - wing},${neck}H${tip.x + wing}L${tip.x},${tip.y}z`,
    };
  });
}

export function layOutWeb(web: FoodWeb): WebLayout {
  const sources = linksOf(boxesOf(web, SOURCES), web.flows)
    .filter(isDrawn)
    .map(({ from }) => from.source);
  const boxes = boxesOf(
    web,
    SOURCES.filter((source) => sources.includes(source)),
  );
  const links = linksOf(boxes, web.flows);
  return { height: Math.max(0, ...boxes.map(({ y }) => y)) + BOX_HEIGHT, boxes, links, arrows: arrowsOf(boxes, links) };
}
