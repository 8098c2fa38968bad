import { Baby, Eye, Footprints, type LucideIcon, Moon, Sprout, Sun, Swords, Zap } from 'lucide-preact';
import type { CommandName } from '../../../sim/worlds/bots/messages.ts';

export const COMMAND_ICONS: Readonly<Record<CommandName, LucideIcon>> = {
  rest: Moon,
  look: Eye,
  move: Footprints,
  bite: Swords,
  photosynthesise: Sun,
  grow: Sprout,
  breed: Baby,
  boost: Zap,
};
