// The application menu as plain data, so that each system's can be tested on any other.
import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, type Command, hasModifier, isPageKey } from './bridge.ts';

export interface MenuState {
  readonly platform: NodeJS.Platform;
  readonly recentFiles: readonly string[];
  /** What the open world has no use for. */
  readonly unavailable: readonly Command[];
}

export interface MenuActions {
  run(command: Command): void;
  open(path: string): void;
  clearRecent(): void;
}

const SEPARATOR: Item = { type: 'separator' };

function labelAndKeyOf(command: Command, isMac: boolean): Item {
  const { label, key } = COMMANDS[command];
  // macOS ignores `registerAccelerator`, and would run the command when its key is typed into a field.
  if (isMac && key && !hasModifier(key)) return { label: `${label} (${key.replace('Plus', '+')})` };
  return { label, accelerator: key, registerAccelerator: !isPageKey(command) };
}

export function menuTemplate({ platform, recentFiles, unavailable }: MenuState, actions: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const onMac = (...entries: Item[]): Item[] => (isMac ? entries : []);
  const offMac = (...entries: Item[]): Item[] => (isMac ? [] : entries);
  const items = (...commands: Command[]): Item[] =>
    commands
      .filter((id) => !unavailable.includes(id))
      .map((id) => ({ id, ...labelAndKeyOf(id, isMac), click: () => actions.run(id) }));
  const recent: Item[] = [
    // A single & would mark a mnemonic.
    ...recentFiles.map((path) => ({ label: path.replaceAll('&', '&&'), click: () => actions.open(path) })),
    SEPARATOR,
    { label: 'Clear the List', enabled: recentFiles.length > 0, click: actions.clearRecent },
  ];
  return [
    ...onMac({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        ...items('newWorld', 'open'),
        { id: 'openRecent', label: 'Open Recent', submenu: recent },
        ...items('recentRuns', 'importLand'),
        SEPARATOR,
        ...items('save', 'saveAs'),
        SEPARATOR,
        ...items('exportPicture', 'exportFilm', 'exportTable', 'exportScene', 'exportLand'),
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        ...items('undo', 'redo'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&World',
      submenu: [
        ...items('playPause', 'step', 'stepBack', 'goToTick', 'slower', 'faster'),
        SEPARATOR,
        ...items('takeSnapshot', 'addNote', 'startAgain'),
        SEPARATOR,
        ...items('workbench', 'experiment'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...items('zoomIn', 'zoomOut', 'fit', 'nextColouring', 'nextTool', 'placeCensus', 'stopFollowing'),
        SEPARATOR,
        ...items('showCharts', 'showInspector', 'showSettings', 'showHistory', 'showTree', 'showDiary', 'showCalendar'),
        SEPARATOR,
        ...items('largerText', 'smallerText', 'usualText'),
        { role: 'togglefullscreen' },
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        ...items('tour', 'lessons', 'rules', 'shortcuts', 'manual'),
        ...offMac(SEPARATOR, { role: 'about', label: 'About Vivarium' }),
      ],
    },
  ];
}
