// What the charts over time have in common.
import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import { axisFigures, figure } from '../format.ts';

const AXIS: uPlot.Axis = {
  stroke: '#8b96a8',
  font: '11px "Inter Variable"',
  grid: { stroke: '#ffffff10', width: 1 },
  ticks: { show: false },
  gap: 4,
};

/** A little over the width of a digit in the axes' font. */
const CHARACTER_PX = 7;
const LABEL_GAP_PX = 8;
/** The least padding that a plot has at its right. */
const OVERHANG_PX = 12;
const LEVEL_AXIS_PX = 48;

const widthOf = (label: string): number => label.length * CHARACTER_PX;

/** Only whole ticks are labelled, and none whose label would be cut off at the edge. */
export const TICK_AXIS: uPlot.Axis = {
  ...AXIS,
  size: 22,
  space: (_plot, _axis, _min, max) => Math.max(64, widthOf(figure(Math.round(max))) + LABEL_GAP_PX),
  values: ({ scales }, ticks, _axis, stepPx, step) =>
    axisFigures(ticks.map(Math.round)).map((label, at) => {
      const pxTo = (end: number | undefined): number => (Math.abs((end ?? 0) - ticks[at]) * stepPx) / step;
      const roomPx = Math.min(pxTo(scales.x.min) + LEVEL_AXIS_PX, pxTo(scales.x.max) + OVERHANG_PX);
      return Number.isInteger(ticks[at]) && widthOf(label) / 2 <= roomPx ? label : '';
    }),
};

/** Given a lone reading, uPlot would stretch the scale from 0 to twice its tick. */
export const TICK_SCALE: uPlot.Scale = {
  time: false,
  range: ({ data: [ticks] }, min, max) =>
    ticks.length === 1 ? [ticks[0], ticks[0] + 1] : [min, Math.max(max, min + 1)],
};

/** An upright axis, which widens for long labels. `space` is the least pixels between two. */
export const levelAxis = (space: number, labelsOf: (levels: number[]) => string[]): uPlot.Axis => ({
  ...AXIS,
  // A low plot packs them closer, so that it has a label besides 0.
  space: (_plot, _axis, _min, _max, heightPx) => Math.min(space, heightPx / 2.5),
  // The labels are null until the first layout.
  size: (_plot, labels: string[] | null) =>
    Math.max(LEVEL_AXIS_PX, ...(labels ?? []).map((label) => widthOf(label) + 4)),
  values: (_plot, levels) => labelsOf(levels),
});

/** A lone reading makes no line, so it is a dot. */
export const LONE_POINT: uPlot.Series.Points = { show: ({ data }) => data[0].length === 1, size: 6, width: 3 };

export type PlotOptions = Omit<uPlot.Options, 'width' | 'height'>;

interface Plotting {
  readonly box: RefObject<HTMLDivElement | null>;
  readonly plot: uPlot | null;
  /** The index of the reading under the pointer. */
  readonly pointedAt: number | null;
}

/** A plot that fills `box`. It is made anew when any of `inputs` changes. */
export function usePlot(optionsOf: () => PlotOptions, inputs: unknown[]): Plotting {
  const box = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<uPlot | null>(null);
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const options: uPlot.Options = {
      width: 100,
      height: 100,
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      hooks: { setCursor: [({ cursor }) => setPointedAt(cursor.idx ?? null)] },
      ...optionsOf(),
    };
    const made = new uPlot(options, [[]], element);
    const sizer = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height: element.clientHeight }));
    sizer.observe(element);
    setPlot(made);
    return () => {
      sizer.disconnect();
      made.destroy();
    };
  }, inputs);
  return { box, plot, pointedAt };
}
