// The three genes that are also traits.

export const FLAVOUR_GENE = 61;
export const PALATE_GENE = 62;
export const TRADE_GENE = 63;

/** The lowest values of the trade gene that make a grazer and a hunter. Below both is a plant. */
export const FIRST_GRAZER = 32;
export const FIRST_HUNTER = 48;

export const TRADES = ['plant', 'grazer', 'hunter'] as const;
export type Trade = (typeof TRADES)[number];

export function tradeOf(genome: ArrayLike<number>): Trade {
  if (genome[TRADE_GENE] < FIRST_GRAZER) return 'plant';
  return genome[TRADE_GENE] < FIRST_HUNTER ? 'grazer' : 'hunter';
}

/** Flavours lie on a circle of this many. */
export const FLAVOURS = 64;

/** The per cent of a meal that a grazer digests. */
export function relishOf(palate: number, flavour: number, taste: number): number {
  const distance = Math.abs(palate - flavour);
  const apart = Math.min(distance, FLAVOURS - distance);
  return 100 - Math.floor((taste * apart) / (FLAVOURS / 2));
}
