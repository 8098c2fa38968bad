// What each command does, whether it comes from a menu, a key or a button.

import { COMMANDS, type Command, isFileCommand, isPageCommand, isPageKey, type PageCommand } from '../main/bridge.ts';
import { showDiaryPanel } from './calendar/state.ts';
import { ask } from './connection.ts';
import { shortcutOf } from './keys.ts';
import { markRead } from './notices.ts';
import { lastRemoval, undoLastRemoval } from './removals.ts';
import { SPEEDS, speedIndex } from './speeds.ts';
import { camera } from './stage/camera.ts';
import {
  busy,
  chooseColouring,
  colouring,
  type DialogName,
  dialog,
  guess,
  helpPage,
  isAvailable,
  kind,
  type PanelName,
  panel,
  status,
  tool,
  toolCommands,
  tourStep,
  urgentChanges,
} from './state.ts';
import { stepBack } from './time/state.ts';
import { commitTyping, TEXT_FIELDS } from './typing.ts';

const ZOOM_STEP = 1.6;

/** Shows what the sim is busy with until the work ends. */
export function whileBusy<T>(text: string, work: Promise<T>): Promise<T> {
  busy.value = text;
  return work.finally(() => {
    busy.value = null;
  });
}

export function setSpeed(index: number): void {
  const speed = SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, index))];
  guess({ speed }, ask('setSpeed', { speed }));
}

export function setRunning(running: boolean): void {
  guess({ running }, ask('play', { running }));
}

function nextColouring(): void {
  const all = kind.value?.colourings;
  if (all) chooseColouring(all[(all.findIndex(({ name }) => name === colouring.value?.name) + 1) % all.length].name);
}

function nextTool(): void {
  const next = (tool.value ?? -1) + 1;
  tool.value = next < toolCommands.value.length ? next : null;
}

/** Takes the tool up, ready for the keyboard, or puts it down. */
function toggleCensusTool(): void {
  const index = toolCommands.value.indexOf('placeCensus');
  tool.value = tool.value === index || index < 0 ? null : index;
  document.querySelector<HTMLElement>('canvas.world')?.focus();
}

function stopFollowing(): void {
  // Moves the focus out of the inspector, which is about to be emptied.
  if (panel.value === 'inspector' && document.activeElement?.closest('.panel'))
    document.querySelector<HTMLElement>('canvas.world')?.focus();
  void ask('select', { point: null, reach: 0 });
  urgentChanges.value++;
}

/** A setting whose text has gone to the world has nothing of its own left to undo. */
function hasOwnUndo(element: Element | null): boolean {
  const field = element?.closest(TEXT_FIELDS);
  return Boolean(field && (dialog.value !== null || !field.hasAttribute('data-committed')));
}

/** While text is being typed, Undo and Redo apply to that text, also from the menu. */
function takeBack(way: 'undo' | 'redo'): void {
  if (hasOwnUndo(document.activeElement)) document.execCommand(way);
  else if (dialog.value === null) void ask(way, {});
  else if (way === 'undo') undoLastRemoval();
}

const showPanel = (name: PanelName) => (): void => {
  panel.value = name;
};

const showDialog = (name: DialogName) => (): void => {
  dialog.value = name;
};

function showHelp(page: string): void {
  helpPage.value = page;
  dialog.value = 'help';
}

function startTour(): void {
  tourStep.value = '0';
  dialog.value = null;
}

const ACTIONS: Readonly<Record<PageCommand, () => unknown>> = {
  newWorld: showDialog('newWorld'),
  recentRuns: showDialog('recentRuns'),
  takeSnapshot: showDialog('takeSnapshot'),
  exportPicture: showDialog('exportPicture'),
  exportFilm: showDialog('exportFilm'),
  exportTable: showDialog('exportTable'),
  workbench: showDialog('workbench'),
  experiment: showDialog('experiment'),
  playPause: () => setRunning(!status.value?.running),
  step: () => ask('step', {}),
  stepBack,
  goToTick: () => document.getElementById('go-to-tick')?.focus(),
  addNote: showDialog('addNote'),
  undo: () => takeBack('undo'),
  redo: () => takeBack('redo'),
  slower: () => status.value && setSpeed(speedIndex(status.value.speed) - 1),
  faster: () => status.value && setSpeed(speedIndex(status.value.speed) + 1),
  startAgain: () => whileBusy('Making the world…', ask('startAgain', {})),
  zoomIn: () => camera.zoom(ZOOM_STEP),
  zoomOut: () => camera.zoom(1 / ZOOM_STEP),
  fit: () => camera.fit(),
  nextColouring,
  nextTool,
  placeCensus: toggleCensusTool,
  stopFollowing,
  showCharts: showPanel('charts'),
  showInspector: showPanel('inspector'),
  showSettings: showPanel('settings'),
  showHistory: showPanel('history'),
  showTree: showPanel('tree'),
  showDiary: () => showDiaryPanel(false),
  showCalendar: () => showDiaryPanel(true),
  rules: () => showHelp(kind.value?.name ?? 'app'),
  shortcuts: () => showHelp('shortcuts'),
  manual: () => showHelp('app'),
  lessons: showDialog('lessons'),
  tour: startTour,
};

export function runCommand(command: Command): void {
  if (isFileCommand(command)) window.desktop.run(command);
  else if (isPageCommand(command)) ACTIONS[command]();
}

/** A menu leaves the focus where it is, so what is being typed is handed over first. The sim answers in order. */
export function runMenuCommand(command: PageCommand): void {
  markRead();
  if (command !== 'undo' && command !== 'redo') void commitTyping();
  runCommand(command);
}

export const COMMAND_KEY: string = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl+';

export const keysOf = (command: Command): string | undefined =>
  COMMANDS[command].key?.replace('CmdOrCtrl+', COMMAND_KEY).replace('Plus', '+');

/** A command's name and shortcut, for a tooltip. */
export function hintOf(command: Command): string {
  const keys = keysOf(command);
  return COMMANDS[command].label.replace('…', '') + (keys ? ` (${keys})` : '');
}

/** Whether a dialog or the focused control has its own use for this key. */
export function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (dialog.value !== null && !(lastRemoval() && shortcutOf(event) === COMMANDS.undo.key)) return true;
  if (!(target instanceof Element)) return false;
  const isUndo = [COMMANDS.undo.key, COMMANDS.redo.key].includes(shortcutOf(event));
  if (target.closest(TEXT_FIELDS)) return !isUndo || hasOwnUndo(target);
  return key === ' ' && target.matches('button, summary, select, input[type=checkbox]') && isFocusFromKeyboard;
}

// After a click, Space should still pause the world, and not press the clicked button once more.
let isFocusFromKeyboard = false;

export function listenForKeys(): void {
  // Keys pressed during an input method's composition belong to it, and reach none of our handlers.
  window.addEventListener('keydown', (event) => event.isComposing && event.stopImmediatePropagation(), true);
  window.addEventListener('pointerdown', () => {
    isFocusFromKeyboard = false;
  });
  window.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') isFocusFromKeyboard = true;
    if (isTaken(event)) return;
    const key = shortcutOf(event);
    const command = (Object.keys(COMMANDS) as Command[]).find((each) => COMMANDS[each].key === key && isPageKey(each));
    if (!command || !isAvailable(command)) return;
    event.preventDefault();
    runCommand(command);
  });
}
