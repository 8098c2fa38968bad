// A thread's access to the header, its scratch area and its counters.
//
// This folder is AssemblyScript. The build turns each `// @inline` into the decorator, which is not
// valid TypeScript on a function.
import { THREAD_BYTES } from '../accounts/layout';
import { HEADER } from '../descent/layout';

let scratchStart: i32 = 0;
let accountsStart: i32 = 0;

// @inline
export function setting(address: i32): i32 {
  return load<i32>(address);
}

export function attach(thread: i32): void {
  scratchStart = setting(HEADER.SCRATCH) + thread * setting(HEADER.SCRATCH_BYTES);
  accountsStart = setting(HEADER.ACCOUNTS) + thread * THREAD_BYTES;
}

// @inline
export function accounts(): i32 {
  return accountsStart;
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
