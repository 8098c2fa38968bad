// The commands that work alike in every world on the grid.
import { Eye, Moon } from 'lucide';
import { advancesOf, type CommandTable, DIRECTION } from '../instruction-set.ts';

export const GRID_COMMANDS = {
  rest: {
    gene: 0,
    action: 'main',
    purpose: 'idle',
    outcomes: { done: { advance: 1, narration: 'rests' } },
    help: 'Does nothing for one action.',
    rule: 'Nothing.',
    verb: 'rest',
    habit: 'rests',
    icon: Moon,
    colour: '#a9b4c7',
  },
  look: {
    gene: 5,
    action: 'small',
    purpose: 'sense',
    operand: DIRECTION,
    outcomes: {
      empty: { advance: 2, narration: 'looks @, and sees an empty cell', occasion: 'open ground' },
      stranger: { advance: 3, narration: 'looks @, and sees a stranger', occasion: 'strangers' },
      kin: { advance: 4, narration: 'looks @, and sees kin', occasion: 'kin' },
      food: { advance: 5, narration: 'looks @, and sees food', occasion: 'food' },
      self: { advance: 6, narration: 'looks @, and sees its own organ', occasion: 'its own organs' },
      wall: { advance: 7, narration: 'looks @, and sees a wall', occasion: 'walls' },
    },
    help: 'Looks at a neighbouring cell, and goes on by what it sees.',
    rule: "Sees a neighbouring cell. Another's organ counts as its bot, and kin differ in `kinDistance` genes at most.",
    verb: 'look',
    habit: 'looks about',
    sensing: 'when it sees % to the @',
    icon: Eye,
    colour: '#56c8ff',
  },
} as const satisfies CommandTable;

export const Advance = advancesOf(GRID_COMMANDS);
