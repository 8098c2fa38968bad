// A flow chart in one column, so that any program fits the side panel at a size that can be read. A branch to the
// next box goes straight down. Any other runs along a lane on the right, which all branches to that box share.
import { type FlowNode, inReadingOrder, type Program } from '../../sim/genetics/messages.ts';

// In pixels. Text is not measured; this is a generous width for one letter.
const LETTER = 6.1;
const ICON_AND_COUNT = 74;
const LEAST_WIDTH = 170;
export const BOX_HEIGHT = 22;
export const STEM = 13;
const ROW = 16;
const ARROW = 13;
const LANE = 9;
const BEND = 6;

export interface NodeBox {
  /** Null for the start, and for the jumps that go round for ever. */
  readonly node: FlowNode | null;
  readonly text: string;
  readonly top: number;
}

interface Arrow {
  readonly path: string;
  readonly label: string;
  /** Where the label stands. */
  readonly y: number;
  readonly to: NodeBox;
}

export interface Chart {
  readonly boxes: readonly NodeBox[];
  readonly arrows: readonly Arrow[];
  readonly boxWidth: number;
  readonly width: number;
  readonly height: number;
}

interface Exit {
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly y: number;
}

/** By box. Short stretches get the inner lanes, and stretches that do not meet share one. */
function lanesFor(exits: readonly Exit[], middleOf: (box: number) => number): Map<number, number> {
  const stretches = [...Map.groupBy(exits, ({ to }) => to)].map(([box, arriving]) => {
    const ys = [middleOf(box), ...arriving.map(({ y }) => y)];
    return { box, top: Math.min(...ys), bottom: Math.max(...ys), lane: -1 };
  });
  for (const each of stretches.sort((a, b) => a.bottom - a.top - (b.bottom - b.top))) {
    const met = stretches.filter(({ top, bottom }) => top <= each.bottom && bottom >= each.top).map(({ lane }) => lane);
    do each.lane++;
    while (met.includes(each.lane));
  }
  return new Map(stretches.map(({ box, lane }) => [box, lane]));
}

export function layOut(program: Program): Chart {
  const nodes = inReadingOrder(program);
  const stuck = nodes.length + 1;
  const boxOf = (position: number | null): number => nodes.findIndex((node) => node.position === position) + 1 || stuck;
  const entries = [
    { node: null, text: 'start', ways: [{ to: boxOf(program.start), label: '' }] },
    ...nodes.map((node) => ({
      node,
      text: node.label,
      ways: node.branches.map(({ to, label }) => ({ to: boxOf(to), label })),
    })),
  ];
  if (entries.some(({ ways }) => ways.some(({ to }) => to === stuck)))
    entries.push({ node: null, text: 'jumps for ever', ways: [] });

  const boxes: NodeBox[] = [];
  const sideways: Exit[] = [];
  const downwards: Exit[] = [];
  let y = 0;
  for (const [from, { node, text, ways }] of entries.entries()) {
    boxes.push({ node, text, top: y });
    y += BOX_HEIGHT;
    // Order of branches: the one straight down is last, and "otherwise" just before it.
    const rank = ({ to, label }: (typeof ways)[number]): number =>
      to === from + 1 ? 2 : Number(label === 'otherwise');
    for (const { to, label } of ways.toSorted((a, b) => rank(a) - rank(b))) {
      (to === from + 1 ? downwards : sideways).push({ from, to, label, y: y + ROW / 2 + 2 });
      if (label || to !== from + 1) y += ROW;
    }
    y += ARROW - (ways.some(({ label }) => label) ? 4 : 0);
  }

  const boxWidth = Math.max(LEAST_WIDTH, ...nodes.map(({ label }) => label.length * LETTER + ICON_AND_COUNT));
  const middleOf = (box: number): number => boxes[box].top + BOX_HEIGHT / 2;
  const lanes = lanesFor(sideways, middleOf);
  const laneX = (lane: number): number => boxWidth + 2 * BEND + 4 + lane * LANE;
  const stemFrom = (box: number): string => `M${STEM} ${boxes[box].top + BOX_HEIGHT}`;
  const alongLane = ({ from, to, y }: Exit): string => {
    const x = laneX(lanes.get(to) ?? 0);
    const end = middleOf(to);
    const bend = end > y ? BEND : -BEND;
    const out = `${stemFrom(from)}V${y - BEND}Q${STEM} ${y} ${STEM + BEND} ${y}H${x - BEND}Q${x} ${y} ${x} ${y + bend}`;
    return `${out}V${end - bend}Q${x} ${end} ${x - BEND} ${end}H${boxWidth + 1}`;
  };
  const arrows = [
    ...sideways.map((exit) => ({ ...exit, path: alongLane(exit) })),
    ...downwards.map((exit) => ({ ...exit, path: `${stemFrom(exit.from)}V${boxes[exit.to].top - 1}` })),
  ].map(({ path, label, y, to }) => ({ path, label, y, to: boxes[to] }));
  return { boxes, arrows, boxWidth, width: laneX(Math.max(-1, ...lanes.values())) + 2, height: y - ARROW / 2 };
}
