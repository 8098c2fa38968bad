/** Every way in which energy enters or leaves the world in a tick, but for light, which is a statistic. */
export interface EnergyBudget {
  rained: number;
  /** Corpses and absorbed organs. */
  fromBodies: number;
  /** Upkeep, and the costs of moves, organs and births. */
  spent: number;
  overCap: number;
  /** Food that rotted, or was trampled. */
  rotted: number;
  /** What a bite takes and does not yield, and the damage from spikes. */
  wounds: number;
  /** What the dead had left. It is negative where they died in debt. */
  diedWith: number;
}

export const emptyBudget = (): EnergyBudget => ({
  rained: 0,
  fromBodies: 0,
  spent: 0,
  overCap: 0,
  rotted: 0,
  wounds: 0,
  diedWith: 0,
});
