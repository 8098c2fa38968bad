// Counts what bots do, as the reference tells it.
import { botLanguage, type Command, commandFor, type Language, organLanguage } from './commands.ts';
import type { Tally } from './messages.ts';
import type { BotsParams } from './params.ts';
import { GENES } from './rules.ts';
import type { Deed } from './watching.ts';

/** A deed in the words of the command table. A jump has none. */
export interface Reading {
  readonly command: Command;
  readonly outcome: string;
}

export class DeedReader {
  private readonly ofBots: Language;
  private readonly ofOrgans: Language;

  constructor(params: BotsParams) {
    this.ofBots = botLanguage(params);
    this.ofOrgans = organLanguage(params);
  }

  read({ organ, gene, advance }: Deed): Reading | null {
    const command = commandFor(organ ? this.ofOrgans : this.ofBots, gene);
    const outcome = command?.outcomes.find((each) => each.advance === advance);
    return command && outcome ? { command, outcome: outcome.name } : null;
  }
}

export class Counter implements Tally {
  turns = 0;
  readonly runs: number[] = new Array<number>(GENES).fill(0);
  readonly deeds: Record<string, number> = {};
  light = 0;
  bites = 0;
  food = 0;

  /** `change` is what the deed did to the bot's energy. */
  add(deed: Deed, reading: Reading | null, change: number): void {
    if (!deed.organ) this.runs[deed.position]++;
    if (!reading) return;
    const name = `${reading.command.name} ${reading.outcome}`;
    this.deeds[name] = (this.deeds[name] ?? 0) + 1;
    if (change <= 0) return;
    if (name === 'bite bot') this.bites += change;
    else if (name === 'bite food') this.food += change;
    else if (reading.command.name === 'photosynthesise') this.light += change;
  }
}
