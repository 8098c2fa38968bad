import { Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type Command, isPageKey } from './bridge.ts';

export interface MenuActions {
  run(command: Command): void;
  open(path: string): void;
  clearRecent(): void;
}

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function setMenu(recentFiles: readonly string[], actions: MenuActions): void {
  const items = (...commands: Command[]): MenuItemConstructorOptions[] =>
    commands.map((id) => ({
      id,
      label: COMMANDS[id].label,
      accelerator: COMMANDS[id].key,
      registerAccelerator: !isPageKey(id),
      click: () => actions.run(id),
    }));
  const recent: MenuItemConstructorOptions[] = [
    // A single & would mark a mnemonic.
    ...recentFiles.map((path) => ({ label: path.replaceAll('&', '&&'), click: () => actions.open(path) })),
    SEPARATOR,
    { label: 'Clear the List', enabled: recentFiles.length > 0, click: actions.clearRecent },
  ];
  const template: MenuItemConstructorOptions[] = [
    {
      label: '&File',
      submenu: [
        ...items('newWorld', 'open'),
        { id: 'openRecent', label: 'Open Recent', submenu: recent },
        ...items('recentRuns'),
        SEPARATOR,
        ...items('save', 'saveAs'),
        SEPARATOR,
        ...items('exportPicture', 'exportFilm', 'exportScene'),
        { label: 'Export a Table', submenu: items('exportStats', 'exportPhylogeny', 'exportCensus', 'exportDiary') },
        SEPARATOR,
        { role: 'quit' },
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
        ...items('zoomIn', 'zoomOut', 'fit', 'nextColouring', 'nextTool', 'stopFollowing'),
        SEPARATOR,
        ...items('showCharts', 'showInspector', 'showSettings', 'showHistory', 'showTree', 'showDiary'),
        SEPARATOR,
        ...items('largerText', 'smallerText', 'usualText'),
        { role: 'togglefullscreen' },
      ],
    },
    {
      role: 'help',
      submenu: [
        ...items('tour', 'rules', 'shortcuts', 'manual'),
        SEPARATOR,
        { role: 'about', label: 'About Vivarium' },
      ],
    },
  ];
  if (process.platform === 'darwin') template.unshift({ role: 'appMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
