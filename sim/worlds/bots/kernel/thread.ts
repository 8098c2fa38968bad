// AssemblyScript, like all of this folder. The build turns each `// @inline` into the decorator, which is not
// valid TypeScript on a function.
import { HEADER, SCRATCH } from '../layout';

let scratchStart: i32 = 0;

// @inline
export function setting(address: i32): i32 {
  return load<i32>(address);
}

export function attach(thread: i32): void {
  scratchStart = setting(HEADER.SCRATCH) + thread * SCRATCH.BYTES;
}

// @inline
export function scratch(): i32 {
  return scratchStart;
}

// @inline
export function count(counter: i32, amount: i32): void {
  const address = scratchStart + counter;
  store<i64>(address, load<i64>(address) + (amount as i64));
}
