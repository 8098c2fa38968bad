import { mkdtempSync, rmdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { app, dialog, ipcMain, Menu, nativeTheme } from 'electron';
import type { DocumentState } from '../sim/host/messages.ts';
import { Channel, type Command, type FileRequest, isFileCommand, isPageCommand } from './bridge.ts';
import { Documents } from './documents.ts';
import { type MenuActions, menuTemplate } from './menu-template.ts';
import { Page } from './page.ts';
import { Preferences } from './preferences.ts';
import { Quitting } from './quitting.ts';
import { isFromOurPage, secureApp } from './security.ts';
import { SimProcess } from './sim-process.ts';
import { keepAwake } from './wake-lock.ts';

/** The file that we were started on, as by a double click. */
function fileInArguments(): string | null {
  // Skips the program's path and, outside a package, the app's folder.
  const named = process.argv.filter((argument) => !argument.startsWith('-')).at(process.defaultApp ? 2 : 1);
  if (named === undefined) return null;
  return named.startsWith('file://') ? fileURLToPath(named) : resolve(named);
}

function listenToPage(
  page: Page,
  sim: SimProcess,
  documents: Documents,
  onUnavailable: (commands: Command[]) => void,
): void {
  const on = (channel: string, listener: (value: unknown) => void): void => {
    ipcMain.on(channel, (event, value: unknown) => isFromOurPage(event) && listener(value));
  };
  on(Channel.ready, () => {
    page.greet();
    sim.connectPage();
  });
  on(Channel.fileCommand, (command) => isFileCommand(command) && documents.run(command));
  on(Channel.unavailable, (commands) => Array.isArray(commands) && onUnavailable(commands));
  ipcMain.handle(Channel.choose, (event, request: FileRequest) =>
    isFromOurPage(event) ? documents.choose(request) : null,
  );
  on(Channel.drop, (path) => typeof path === 'string' && path !== '' && documents.drop(path));
}

/** Returns the handler for a second launch, with or without a file. */
function launch(firstFile: string | null): (path: string | null) => void {
  nativeTheme.themeSource = 'dark';
  app.setAboutPanelOptions({
    applicationName: 'Vivarium',
    applicationVersion: app.getVersion(),
    iconPath: join(import.meta.dirname, 'icon.png'),
  });
  const preferences = new Preferences(join(app.getPath('userData'), 'preferences.json'));
  const page = new Page(preferences);
  const sim = new SimProcess(join(app.getPath('userData'), 'runs'), page, showDocument);
  const documents = new Documents(sim, page, preferences, refreshMenu);
  let unavailable: readonly Command[] = [];

  function showDocument(document: DocumentState): void {
    documents.current = document;
    keepAwake('world', document.running);
    if (!page.window.isDestroyed()) page.window.setTitle(`${document.title} – Vivarium`);
  }

  function run(command: Command): void {
    if (isFileCommand(command)) void documents.run(command);
    else if (isPageCommand(command)) page.send({ type: 'command', command });
    else page.resizeText(command);
  }

  function refreshMenu(): void {
    const actions: MenuActions = {
      run,
      open: (path) => documents.open(path),
      clearRecent: () => documents.setRecent([]),
    };
    const state = { platform: process.platform, recentFiles: preferences.values.recentFiles, unavailable };
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(state, actions)));
  }

  if (preferences.complaint) page.notify({ tone: 'error', text: preferences.complaint, stays: true });
  refreshMenu();
  listenToPage(page, sim, documents, (commands) => {
    unavailable = commands;
    refreshMenu();
  });
  if (firstFile === null) void sim.start('as it was');
  else void documents.open(firstFile).then((isOpen) => (isOpen ? undefined : sim.start('as it was')));

  const quitting = new Quitting(page, sim);
  return (path) => {
    if (quitting.isCertain) return;
    page.raise();
    if (path !== null) void documents.open(path);
  };
}

function whyUnwritable(folder: string): string | null {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return null;
  } catch (error) {
    return `Its folder, ${folder}, is ${(error as NodeJS.ErrnoException).code === 'ENOSPC' ? 'on a full disk' : 'read-only'}.`;
  }
}

function refuseToStart(cause: string): void {
  const text = `${cause} Your runs are kept there. Put that right, or start Vivarium with --user-data-dir=ANOTHER_FOLDER.`;
  console.error(`Vivarium cannot start. ${text}`);
  dialog.showErrorBox('Vivarium cannot start', text);
  app.exit(1);
}

// The menu bar takes GTK's colours, and the theme that Electron is told of does not reach those.
if (process.platform === 'linux') process.env.GTK_THEME ??= 'Adwaita:dark';

let pendingFile = fileInArguments();
let onAsked = (path: string | null): void => {
  pendingFile = path ?? pendingFile;
};

// As a URL, which is ASCII. Electron garbles a space among wider characters, and then kills the open window.
if (app.requestSingleInstanceLock({ url: pendingFile && pathToFileURL(pendingFile).href })) {
  secureApp();
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { url } = data as { url: string | null };
    onAsked(url && fileURLToPath(url));
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    onAsked(path);
  });
  void app.whenReady().then(() => {
    onAsked = launch(pendingFile);
  });
} else {
  // The lock is also refused where it cannot be written, and then no other window is there to answer.
  const cause = whyUnwritable(app.getPath('userData'));
  if (cause === null) app.quit();
  else void app.whenReady().then(() => refuseToStart(cause));
}
