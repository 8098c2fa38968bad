// Keeps track of the followed bot, and of its killer and its young, with whom the user may go on.
import { setting } from '../../kernel/thread';
import * as L from '../layout';

/** It is asked at each move and death, so it compares all slots at once, whether or not they are in use. */
// @inline
function mayBeSuccessor(head: i32): bool {
  const heads = i32x4.splat(head);
  const first = v128.or(slotsWith(heads, 0), slotsWith(heads, 4));
  return v128.any_true(v128.or(first, v128.or(slotsWith(heads, 8), slotsWith(heads, 12))));
}

// @inline
function slotsWith(heads: v128, first: i32): v128 {
  return i32x4.eq(v128.load(first << 2, L.HEADER.SUCCESSORS), heads);
}

/** `target` is 0 for a bot that has died. */
// @inline
export function relocateSuccessor(head: i32, target: i32): void {
  if (setting(L.HEADER.SUCCESSOR_COUNT) === 0 || !mayBeSuccessor(head)) return;
  for (let slot = 0; slot < setting(L.HEADER.SUCCESSOR_COUNT); slot++) {
    if (load<i32>(slot << 2, L.HEADER.SUCCESSORS) === head) store<i32>(slot << 2, target, L.HEADER.SUCCESSORS);
  }
}

// @inline
export function noteChild(parent: i32, child: i32): void {
  if (parent === setting(L.HEADER.FOLLOWED)) {
    const slot = setting(L.HEADER.SUCCESSOR_COUNT);
    store<i32>(slot << 2, child, L.HEADER.SUCCESSORS);
    store<i32>(L.HEADER.SUCCESSOR_COUNT, slot + 1);
  }
}

/** Call it before the victim dies. */
// @inline
export function noteKiller(victim: i32, killer: i32): void {
  if (victim === setting(L.HEADER.FOLLOWED)) store<i32>(L.HEADER.SUCCESSORS, killer);
}
