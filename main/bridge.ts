// What passes between the main process and the page. Both import this file, and nothing else of each other.
import type { Notice } from '../sim/host/messages.ts';

export interface CommandSpec {
  readonly label: string;
  /** In Electron's notation. The page handles keys with no modifier, so that they can still be typed into a field. */
  readonly key?: string;
}

const PAGE_COMMANDS = {
  newWorld: { label: 'New World…', key: 'CmdOrCtrl+N' },
  recentRuns: { label: 'Recent Runs…', key: 'CmdOrCtrl+Shift+O' },
  exportPicture: { label: 'Export Picture…', key: 'CmdOrCtrl+E' },
  exportFilm: { label: 'Export Film…', key: 'CmdOrCtrl+Shift+E' },
  exportTable: { label: 'Export a Table…' },
  workbench: { label: 'Genome Workbench…', key: 'CmdOrCtrl+G' },
  experiment: { label: 'Experiment…', key: 'CmdOrCtrl+Shift+X' },
  playPause: { label: 'Play or Pause', key: 'Space' },
  step: { label: 'Step One Tick', key: '.' },
  stepBack: { label: 'Step Back', key: ',' },
  goToTick: { label: 'Go to Tick…', key: 'J' },
  addNote: { label: 'Add a Note to the Diary…', key: 'N' },
  undo: { label: 'Undo', key: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', key: 'CmdOrCtrl+Shift+Z' },
  slower: { label: 'Slower', key: '[' },
  faster: { label: 'Faster', key: ']' },
  takeSnapshot: { label: 'Take Snapshot…', key: 'CmdOrCtrl+T' },
  startAgain: { label: 'Start Again with a New Seed' },
  zoomIn: { label: 'Zoom In', key: 'Plus' },
  zoomOut: { label: 'Zoom Out', key: '-' },
  fit: { label: 'Fit the World', key: 'F' },
  nextColouring: { label: 'Next Colouring', key: 'C' },
  nextTool: { label: 'Next Tool', key: 'T' },
  placeCensus: { label: 'Census of a Place', key: 'B' },
  stopFollowing: { label: 'Stop Following', key: 'Escape' },
  showCharts: { label: 'Charts', key: '1' },
  showInspector: { label: 'Inspector', key: '2' },
  showSettings: { label: 'Settings', key: '3' },
  showHistory: { label: 'History', key: '4' },
  showTree: { label: 'Guide and Family Tree', key: '5' },
  showDiary: { label: 'Diary', key: '6' },
  showCalendar: { label: 'Calendar', key: '7' },
  rules: { label: 'Rules of This World', key: 'F1' },
  shortcuts: { label: 'Shortcuts', key: '?' },
  manual: { label: 'Manual' },
  lessons: { label: 'Lessons…', key: 'CmdOrCtrl+L' },
  tour: { label: 'Take the Tour' },
} as const satisfies Record<string, CommandSpec>;

const FILE_COMMANDS = {
  open: { label: 'Open…', key: 'CmdOrCtrl+O' },
  save: { label: 'Save', key: 'CmdOrCtrl+S' },
  saveAs: { label: 'Save As…', key: 'CmdOrCtrl+Shift+S' },
  importLand: { label: 'Import Land from a Picture…' },
  exportLand: { label: 'Export Land…' },
  exportScene: { label: 'Export Scene…' },
} as const satisfies Record<string, CommandSpec>;

/** Commands that only the menu runs. */
const TEXT_COMMANDS = {
  largerText: { label: 'Larger Text', key: 'CmdOrCtrl+=' },
  smallerText: { label: 'Smaller Text', key: 'CmdOrCtrl+-' },
  usualText: { label: 'Usual Text Size', key: 'CmdOrCtrl+0' },
} as const satisfies Record<string, CommandSpec>;

export type TextCommand = keyof typeof TEXT_COMMANDS;
export type PageCommand = keyof typeof PAGE_COMMANDS;
export type FileCommand = keyof typeof FILE_COMMANDS;
export type Command = PageCommand | FileCommand | TextCommand;

export const COMMANDS: Readonly<Record<Command, CommandSpec>> = {
  ...FILE_COMMANDS,
  ...PAGE_COMMANDS,
  ...TEXT_COMMANDS,
};

export const isPageCommand = (name: Command): name is PageCommand => Object.hasOwn(PAGE_COMMANDS, name);

export const isFileCommand = (name: unknown): name is FileCommand =>
  typeof name === 'string' && Object.hasOwn(FILE_COMMANDS, name);

export const hasModifier = (key: string): boolean => key.includes('+');

/** Whether the page handles the command's key. It handles undo and redo, since a text field has its own. */
export const isPageKey = (command: Command): boolean =>
  command === 'undo' || command === 'redo' || !hasModifier(COMMANDS[command].key ?? '');

export type ToPage =
  | { readonly type: 'command'; readonly command: PageCommand }
  | { readonly type: 'notice'; readonly notice: Notice }
  /** A picture that is to become the open world's land. */
  | { readonly type: 'land'; readonly file: ChosenFile }
  /** A zip with several patterns, of which the user is to choose one. */
  | { readonly type: 'patterns'; readonly file: ChosenFile; readonly entries: readonly string[] }
  /** A genome that is to go into the library. */
  | { readonly type: 'genome'; readonly file: ChosenFile }
  /** What the sim process is busy with, or null once it is free. */
  | { readonly type: 'busy'; readonly text: string | null };

export const Channel = {
  ready: 'ready',
  fileCommand: 'file-command',
  unavailable: 'unavailable',
  drop: 'drop',
  choose: 'choose',
  toPage: 'to-page',
  simPort: 'sim-port',
  commitTyping: 'commit-typing',
} as const;

export interface FileType {
  readonly name: string;
  /** Without the dot. A name to save under gets the first, unless it already ends in one of them. */
  readonly extensions: readonly string[];
}

export const PATTERN_FILE: FileType = {
  name: 'Life patterns',
  extensions: ['rle', 'cells', 'lif', 'life', 'mc', 'mcl', 'txt', 'gz', 'zip'],
};
export const GENOME_FILE: FileType = { name: 'Genome', extensions: ['genome'] };

export type FileRequest =
  | { readonly to: 'open'; readonly type: FileType }
  | { readonly to: 'save'; readonly type: FileType; readonly name: string }
  | { readonly to: 'pick a folder' };

export interface ChosenFile {
  /** Stands for the file in calls to the sim process. */
  readonly ticket: number;
  readonly name: string;
}

/** What the preload offers the page, as `window.desktop`. A port to the sim arrives as a window message. */
export interface Desktop {
  connect(listener: (message: ToPage) => void): void;
  /** `commit` hands what is being typed to the sim, and gives a sentence on each value that was refused. */
  onCommitTyping(commit: () => Promise<string[]>): void;
  run(command: FileCommand): void;
  /** Takes the commands that the open world has no use for out of the menu. */
  setUnavailable(commands: readonly Command[]): void;
  openDropped(file: File): void;
  /** Shows the system's dialog. Null where the user cancels. */
  choose(request: FileRequest): Promise<ChosenFile | null>;
}
