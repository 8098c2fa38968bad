import type uPlot from 'uplot';
import { shortFigure } from '../format.ts';

export const AXIS: uPlot.Axis = {
  stroke: '#8b96a8',
  font: '11px "Inter Variable"',
  grid: { stroke: '#ffffff10', width: 1 },
  ticks: { show: false },
  gap: 4,
};

/** Only whole ticks are labelled. */
export const TICK_AXIS: uPlot.Axis = {
  ...AXIS,
  size: 22,
  space: 64,
  values: (_plot, ticks) => ticks.map((tick) => (Number.isInteger(tick) ? shortFigure(tick) : '')),
};
