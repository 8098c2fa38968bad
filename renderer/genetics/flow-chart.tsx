// The commands that can be reached, with the jumps folded away.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Program } from '../../sim/genetics/messages.ts';
import { counted, figure, shortFigure } from '../format.ts';
import { CommandIcon, hueOf } from './command-style.tsx';
import { BOX_HEIGHT, layOut, type NodeBox, STEM } from './flow-layout.ts';

const LONGEST_COUNT = 99_999;

interface FlowChartProps {
  readonly label: string;
  readonly program: Program;
  readonly pointer?: number | null;
  readonly runs?: readonly number[];
}

function inWords({ nodes }: Program): string {
  const nameAt = (at: number | null): string => nodes.find(({ position }) => position === at)?.label ?? 'jump for ever';
  return nodes
    .map(
      ({ label, branches }) =>
        `${label}: ${branches.map((each) => `${each.label || 'then'} ${nameAt(each.to)}`).join(', ')}.`,
    )
    .join(' ');
}

function FlowBox({
  box,
  width,
  pointer,
  runs,
}: Pick<FlowChartProps, 'pointer' | 'runs'> & { readonly box: NodeBox; readonly width: number }): JSX.Element {
  const { node, text, top } = box;
  const count = node && runs?.some((each) => each > 0) ? (runs[node.position] ?? 0) : null;
  return (
    <g
      class={node ? `command${count === 0 ? ' unrun' : ''}` : 'terminal'}
      style={hueOf(node?.command)}
      transform={`translate(0 ${top + BOX_HEIGHT / 2})`}
      aria-current={node !== null && node.position === pointer}
    >
      {node && <title>{`Gene ${node.position}${count === null ? '' : `, run ${counted(count, 'time')}`}`}</title>}
      <rect y={-BOX_HEIGHT / 2} width={node || top > 0 ? width : 4 * STEM} height={BOX_HEIGHT} rx={6} />
      {node && <CommandIcon command={node.command} x={STEM - 6} y={-6} size={12} />}
      <text x={node ? 2 * STEM : STEM}>{text}</text>
      {count !== null && (
        <text class="count" x={width - 6}>
          {count > LONGEST_COUNT ? shortFigure(count) : figure(count)}×
        </text>
      )}
    </g>
  );
}

export function FlowChart({ label, program, pointer, runs }: FlowChartProps): JSX.Element {
  const { boxes, arrows, boxWidth, width, height } = layOut(program);
  const tip = useId();
  return (
    <div class="flow-chart">
      <svg
        role="img"
        aria-label={label}
        aria-description={inWords(program)}
        viewBox={`0 0 ${width} ${height}`}
        width={width}
      >
        <marker id={tip} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5.5" markerHeight="5.5" orient="auto">
          <path d="M0 0L8 4L0 8z" />
        </marker>
        {arrows.map(({ path, label, y, to }) => (
          <g key={path} class="command branch" style={hueOf(to.node?.command)}>
            <title>{`${label || 'then'}: ${to.text}`}</title>
            <path d={path} marker-end={`url(#${tip})`} />
            <text x={2 * STEM} y={y}>
              {label}
            </text>
          </g>
        ))}
        {boxes.map((box) => (
          <FlowBox key={box.top} box={box} width={boxWidth} pointer={pointer} runs={runs} />
        ))}
      </svg>
    </div>
  );
}
