// How a board looks, in the window and in pictures alike.

export const WOOD = { light: '#e6bd7c', dark: '#cf9c58', line: '#4a3114' } as const;

export const STONES = [
  { plain: '#17181c', lit: '#63666f' },
  { plain: '#f3f1ea', lit: '#ffffff' },
] as const;

/** From worst to best. It darkens steadily, so it can be read without seeing hue. */
export const HEAT_COLOURS: readonly string[] = ['#fff3b0', '#f59b3d', '#d1345b', '#6a1b9a'];

/** As on a Go board, there is no I. */
export const columnName = (x: number): string => 'ABCDEFGHJKLMNOPQRST'[x];

/** Rows count from the bottom. */
export const cellName = (cell: number, side: number): string =>
  `${columnName(cell % side)}${side - Math.floor(cell / side)}`;

export function starPoints(side: number): number[] {
  const lines = [3, side >> 1, side - 4];
  const all = lines.flatMap((y) => lines.map((x) => y * side + x));
  // The small board has none in the middle of its sides.
  return all.filter((_, index) => side > 15 || index % 2 === 0);
}
