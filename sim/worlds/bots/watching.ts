// What the reference tells of a tick: each deed as it is done, and where all energy went.

/** Every way in which energy enters or leaves the world in a tick, but for light, which is a statistic. */
export interface Ledger {
  rained: number;
  /** Corpses and absorbed organs. */
  fromBodies: number;
  /** Upkeep, and the costs of moves, organs and births. */
  spent: number;
  overCap: number;
  rotted: number;
  /** What a bite takes and does not yield, and the damage from spikes. */
  wounds: number;
  /** What the dead had left. It is negative where they died in debt. */
  diedWith: number;
}

export const emptyLedger = (): Ledger => ({
  rained: 0,
  fromBodies: 0,
  spent: 0,
  overCap: 0,
  rotted: 0,
  wounds: 0,
  diedWith: 0,
});

/** A command or a jump that has just been run. */
export interface Deed {
  /** Null for the head. */
  readonly organ: { readonly direction: number; readonly genome: readonly number[] } | null;
  readonly position: number;
  /** A simple organ's deed is given as the command with the same effect. */
  readonly gene: number;
  /** Where it was aimed. For a child or an organ that came to be, where that lies. */
  readonly direction: number;
  readonly advance: number;
}

export interface BotState {
  readonly cell: number;
  readonly energy: number;
}

/** Is told of each turn, and changes nothing. */
export interface Watcher {
  startOfTurn?(bot: BotState): void;
  deed(deed: Deed, bot: BotState): void;
  /** Upkeep has been paid, and the bot has yet to die. */
  endOfTurn(bot: BotState): void;
}
