// AssemblyScript, like all of this folder. The build turns each `// @inline` into the decorator, which is not
// valid TypeScript on a function.
import { COUNTERS, SCRATCH, SCRATCH_BYTES } from '../layout';

let scratchStart: i32 = 0;

// @inline
export function setting(address: i32): i32 {
  return load<i32>(address);
}

export function attach(thread: i32): void {
  scratchStart = setting(SCRATCH) + thread * SCRATCH_BYTES;
}

// @inline
export function scratch(): i32 {
  return scratchStart;
}

// @inline
export function count(counter: i32, amount: i32): void {
  const address = scratchStart + COUNTERS + counter * 8;
  store<i64>(address, load<i64>(address) + (amount as i64));
}
