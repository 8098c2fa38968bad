// Claims about evolution, each tried on many seeds.
import { report } from './support.ts';

/** The defaults and presets were tuned on seeds below 1,000. */
export const HELD_OUT_SEEDS: readonly number[] = Array.from({ length: 10 }, (_, index) => 1001 + index);

/** What one seed showed: figures by their headings, and whether each claim held. */
export interface Finding {
  readonly figures: Readonly<Record<string, string | number>>;
  readonly claims: Readonly<Record<string, boolean>>;
}

/** These runs are long, so each seed is printed as it ends. */
export function reportSeeds(measure: (seed: number) => Finding, seeds: readonly number[] = HELD_OUT_SEEDS): void {
  const findings = seeds.map((seed) => {
    const { figures, claims } = measure(seed);
    const failed = Object.keys(claims).filter((claim) => !claims[claim]);
    const parts = Object.entries(figures).map(([heading, figure]) => `${heading} ${figure}`);
    console.log(`Seed ${seed}: ${parts.join('; ')}${failed.length > 0 ? `. FAILS: ${failed.join(', ')}` : ''}`);
    return claims;
  });
  const held = (claim: string): string => `${findings.filter((claims) => claims[claim]).length} of ${seeds.length}`;
  report([['Claim', 'holds on'], ...Object.keys(findings[0]).map((claim) => [claim, held(claim)])]);
}
