import type { JSX } from 'preact';

export interface ChartTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** Goes in the heading of a `section.chart`, whose `.keys` and whose `.plot` (a canvas or an SVG) it pictures. */
export function ChartExport(_props: { readonly title: string; table(): ChartTable }): JSX.Element | null {
  return null;
}
