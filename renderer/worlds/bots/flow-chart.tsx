// The commands that can be reached, with the jumps folded away.
import { Graph, layout } from '@dagrejs/dagre';
import { curveBasis, line } from 'd3-shape';
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Program } from '../../../sim/analysis/genomes/messages.ts';
import type { Point, Size } from '../../../sim/host/messages.ts';
import { counted, shortFigure } from '../../format.ts';
import { COMMAND_ICONS } from './command-icons.ts';

// In pixels. Text is not measured: these are generous for the typeface.
const LETTER = 6;
const LABEL_LETTER = 5.4;
const NODE_PADDING = 30;
const NODE_HEIGHT = 22;
/** It shrinks to fit down to this, and is scrolled from there on. */
const SMALLEST_SCALE = 0.78;

const [START, STUCK] = ['start', 'stuck'];
const curve = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveBasis);

interface Chart extends Size {
  readonly boxes: ReadonlyMap<string, Point & Size>;
  readonly arrows: readonly { readonly path: string; readonly label: string; readonly at: Point }[];
}

function layOut({ start, nodes }: Program): Chart {
  const graph = new Graph().setGraph({ nodesep: 12, edgesep: 10, ranksep: 26, marginx: 6, marginy: 4 });
  const addBox = (name: string, text: string, padding: number): void => {
    graph.setNode(name, { width: text.length * LETTER + padding, height: NODE_HEIGHT });
  };
  const addArrow = (from: string, to: number | null, label: string): void => {
    if (to === null) addBox(STUCK, 'jumps for ever', NODE_HEIGHT);
    const room = label && { width: label.length * LABEL_LETTER, height: 11, labelpos: 'c' };
    graph.setEdge(from, String(to ?? STUCK), { label, ...room });
  };
  addBox(START, 'start', NODE_HEIGHT);
  for (const { position, label } of nodes) addBox(String(position), label, NODE_PADDING);
  addArrow(START, start, '');
  for (const { position, branches } of nodes)
    for (const { to, label } of branches) addArrow(String(position), to, label);
  layout(graph);

  const boxes = new Map<string, Point & Size>(graph.nodes().map((name) => [name, graph.node(name)]));
  const arrows = graph.edges().map((edge) => {
    const { points, label, x = 0, y = 0 } = graph.edge(edge);
    const box = graph.node(edge.v);
    const side = box.x + box.width / 2;
    // The library's own loops are drawn for larger boxes.
    if (edge.v !== edge.w) return { path: curve(points) ?? '', label, at: { x, y } };
    const at = { x: side + 22 + (label.length * LABEL_LETTER) / 2, y: box.y };
    return { path: `M${side} ${box.y - 6}c24 -10 24 22 1 12`, label, at };
  });
  const loopEnds = arrows.map(({ at, label }) => at.x + (label.length * LABEL_LETTER) / 2 + 4);
  return { boxes, arrows, width: Math.max(graph.graph().width, ...loopEnds), height: graph.graph().height };
}

interface FlowChartProps {
  readonly label: string;
  readonly program: Program;
  readonly pointer?: number | null;
  readonly runs?: readonly number[];
}

export function FlowChart({ label, program, pointer, runs }: FlowChartProps): JSX.Element {
  const { nodes, start } = program;
  const { boxes, arrows, width, height } = useMemo(() => layOut(program), [JSON.stringify([start, nodes])]);
  const tip = useId();
  const isCounted = runs?.some((count) => count > 0);
  const inWords = nodes.map(({ label, branches }) => {
    const ways = branches.map(
      ({ label, to }) => `${label} ${nodes.find(({ position }) => position === to)?.label ?? 'stuck'}`,
    );
    return `${label}, then ${ways.join(', ').trim()}.`;
  });
  const frame = (name: string): JSX.Element | undefined => {
    const box = boxes.get(name);
    return box && <rect x={-box.width / 2} y={-box.height / 2} width={box.width} height={box.height} rx={6} />;
  };
  const placed = (name: string): string => `translate(${boxes.get(name)?.x} ${boxes.get(name)?.y})`;
  return (
    <div class="flow-chart">
      <svg
        role="img"
        aria-label={label}
        aria-description={inWords.join(' ')}
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: `clamp(${width * SMALLEST_SCALE}px, 100%, ${width}px)` }}
      >
        <marker id={tip} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0L8 4L0 8z" />
        </marker>
        {arrows.map(({ path }) => (
          <path key={path} class="arrow" d={path} marker-end={`url(#${tip})`} />
        ))}
        {arrows.map(({ path, label, at }) => (
          <text key={path} class="branch" x={at.x} y={at.y}>
            {label}
          </text>
        ))}
        {[START, STUCK].map(
          (name) =>
            boxes.has(name) && (
              <g key={name} class="terminal" transform={placed(name)}>
                {frame(name)}
                <text>{name === START ? 'start' : 'jumps for ever'}</text>
              </g>
            ),
        )}
        {nodes.map(({ position, command, label }) => {
          const [Icon, half] = [COMMAND_ICONS[command], (boxes.get(String(position))?.width ?? 0) / 2];
          const count = runs?.[position] ?? 0;
          return (
            <g
              key={position}
              class={`command ${command}${isCounted && count === 0 ? ' unrun' : ''}`}
              transform={placed(String(position))}
              aria-current={position === pointer}
            >
              <title>{`Gene ${position}${isCounted ? `, run ${counted(count, 'time')}` : ''}`}</title>
              {frame(String(position))}
              <Icon x={7 - half} y={-6} size={12} />
              <text x={8}>{label}</text>
              {count > 0 && (
                <text class="count" x={half - 2} y={-NODE_HEIGHT / 2 - 5}>
                  {shortFigure(count)}×
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
