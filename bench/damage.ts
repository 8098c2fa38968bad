// Cut, emptied and bit-flipped files, each read under a cap on time and memory. DAMAGE_FILES sets how many of each.
import { readFileSync, writeFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { causeOf, InputError } from '../sim/core/errors.ts';
import { type Dice, diceOf } from './dice.ts';
import { type Reading, SPECIMENS, type Specimen } from './specimens.ts';
import { type Paths, report, scratchFolder } from './support.ts';

const MOST_MS = 10_000;
const MOST_MEGABYTES = 1000;
const BLOCK_BYTES = 512;

type Outcome = Reading | 'refused' | 'unclear' | 'hang' | 'written to';

const HARMLESS: readonly Outcome[] = ['refused', 'notice', 'whole', 'altered'];

function flipped(bytes: Buffer, at: number, roll: Dice): Buffer {
  const copy = Buffer.from(bytes);
  copy[at] ^= 1 << roll(8);
  return copy;
}

/** Picks a byte that matters. A small table is a few bytes in a page of zeros, which a uniform choice would miss. */
function tellingByte(bytes: Buffer, roll: Dice): number {
  for (;;) {
    const first = roll(Math.ceil(bytes.length / BLOCK_BYTES)) * BLOCK_BYTES;
    const used = [...bytes.subarray(first, first + BLOCK_BYTES).entries()].filter(([, byte]) => byte !== 0);
    if (used.length > 0 && roll(used.length) < 32) return first + used[roll(used.length)][0];
  }
}

function blanked(bytes: Buffer, roll: Dice): Buffer {
  const first = roll(bytes.length);
  return Buffer.from(bytes).fill(0, first, Math.min(bytes.length, first + 1 + roll(8 * BLOCK_BYTES)));
}

const HARMS: readonly ((bytes: Buffer, roll: Dice) => Buffer)[] = [
  (bytes, roll) => bytes.subarray(0, roll(10) === 0 ? 0 : roll(bytes.length)),
  blanked,
  (bytes, roll) => flipped(bytes, roll(bytes.length), roll),
  (bytes, roll) => flipped(bytes, tellingByte(bytes, roll), roll),
  (bytes, roll) => flipped(bytes, tellingByte(bytes, roll), roll),
];

function outcomeOf({ read }: Specimen, path: string): readonly [Outcome, string?] {
  try {
    // Only a vm timeout can interrupt a reader that is stuck in a loop.
    return [runInNewContext('read(path)', { read, path }, { timeout: MOST_MS })];
  } catch (error) {
    // The timeout error comes from the other context, so `instanceof Error` is false for it.
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return ['hang'];
    return [error instanceof InputError && error.message.includes(path) ? 'refused' : 'unclear', causeOf(error)];
  }
}

export interface OutcomeCounts {
  readonly counts: Partial<Record<Outcome, number>>;
  readonly faults: string[];
  slowestMs: number;
}

export function readDamaged(kind: string, files: number, at: Paths): OutcomeCounts {
  const specimens = SPECIMENS[kind](at);
  const roll = diceOf(1);
  const counts: OutcomeCounts = { counts: {}, faults: [], slowestMs: 0 };
  for (let index = 0; index < files; index++) {
    const specimen = specimens[roll(specimens.length)];
    const path = at(`damaged-${specimen.name}`);
    const bytes = HARMS[index % HARMS.length](specimen.bytes, roll);
    writeFileSync(path, bytes);
    const start = performance.now();
    const [found, cause = ''] = outcomeOf(specimen, path);
    counts.slowestMs = Math.max(counts.slowestMs, performance.now() - start);
    const outcome = readFileSync(path).equals(bytes) ? found : 'written to';
    counts.counts[outcome] = (counts.counts[outcome] ?? 0) + 1;
    if (HARMLESS.includes(outcome)) continue;
    const place = specimen.bytes.findIndex((byte, each) => byte !== bytes[each]);
    counts.faults.push(`${specimen.name}, harmed at byte ${place}: ${outcome}. ${cause}`);
  }
  return counts;
}

export function damage(): void {
  const at = scratchFolder();
  const rows = [['Damaged files', ...HARMLESS, 'faults', 'slowest, ms']];
  for (const kind of Object.keys(SPECIMENS)) {
    const { counts, faults, slowestMs } = readDamaged(kind, Number(process.env.DAMAGE_FILES ?? 1000), at);
    for (const fault of faults) console.log(fault);
    if (faults.length > 0) process.exitCode = 1;
    rows.push([
      kind,
      ...HARMLESS.map((each) => String(counts[each] ?? 0)),
      String(faults.length),
      slowestMs.toFixed(0),
    ]);
  }
  report(rows);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(`The process took ${megabytes.toFixed(0)} MB at its peak, of ${MOST_MEGABYTES} allowed.`);
  if (megabytes > MOST_MEGABYTES) process.exitCode = 1;
}
