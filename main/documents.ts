// Open, Save and Export: the dialogs are here, and the work is done in the sim process.
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, dialog, type FileFilter } from 'electron';
import type { DocumentState, Exported } from '../sim/host/messages.ts';
import {
  type ChosenFile,
  type FileCommand,
  type FileRequest,
  type FileType,
  GENOME_FILE,
  PATTERN_FILE,
} from './bridge.ts';
import type { Page } from './page.ts';
import type { Preferences } from './preferences.ts';
import type { SimProcess } from './sim-process.ts';

const WORLD: FileType = { name: 'Vivarium world', extensions: ['vivarium'] };
const SCENE: FileType = { name: 'Scene', extensions: ['json'] };
const LAND: FileType = { name: 'PNG picture', extensions: ['png'] };
const PICTURES: FileType = { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif'] };
const SOURCES: FileType = {
  name: 'Worlds, scenes, genomes, patterns and pictures',
  extensions: [...WORLD.extensions, ...SCENE.extensions, ...GENOME_FILE.extensions, ...PATTERN_FILE.extensions, 'png'],
};
const ALL_FILES: FileType = { name: 'All files', extensions: ['*'] };
const MOST_RECENT_FILES = 10;
/** Each of these characters is refused by some file system. */
const UNFIT_FOR_NAMES = /[\\/:*?"<>|]/g;

const EXPORTS: Readonly<Record<Extract<FileCommand, `export${string}`>, Exported>> = {
  exportScene: 'scene',
  exportLand: 'land',
};

const filterOf = ({ name, extensions }: FileType): FileFilter => ({ name, extensions: [...extensions] });

const isOfType = (path: string, { extensions }: FileType): boolean =>
  extensions.includes(extname(path).slice(1).toLowerCase());

export class Documents {
  current: DocumentState | null = null;

  constructor(
    private readonly sim: SimProcess,
    private readonly page: Page,
    private readonly preferences: Preferences,
    private readonly onRecentChange: () => void,
  ) {}

  async run(command: FileCommand): Promise<void> {
    if (command === 'open') return this.chooseAndOpen();
    await this.page.commitTyping();
    const document = this.current;
    if (!document) return;
    if (command === 'save' && document.path !== null) await this.save(document, document.path, false);
    else if (command === 'save' || command === 'saveAs') await this.saveAs(document);
    else if (command === 'importLand') this.offerLand(await this.choose({ to: 'open', type: PICTURES }));
    else await this.export(document, EXPORTS[command]);
  }

  /** A picture with no world in it becomes the land of a world that has any. All else is opened. */
  async drop(path: string): Promise<void> {
    const sim = this.current?.sim;
    // A file that cannot be read is left for `open` to refuse.
    const isLand = sim !== undefined && (await this.sim.call('isLand', { sim, path }).catch(() => false));
    if (isLand) this.offerLand(await this.granted(path));
    else await this.open(path);
  }

  private offerLand(file: ChosenFile | null): void {
    if (file) this.page.send({ type: 'land', file });
  }

  /** Returns whether a world opened. A genome goes to the workbench. */
  async open(path: string): Promise<boolean> {
    if (this.current) await this.page.commitTyping();
    if (isOfType(path, GENOME_FILE)) {
      await this.attempt(`Opening ${basename(path)}…`, async () =>
        this.page.send({ type: 'genome', file: await this.granted(path) }),
      );
      return false;
    }
    const isOpen = await this.attempt(`Opening ${basename(path)}…`, async () => {
      const entries = await this.sim.call('patternsIn', { path });
      if (entries.length <= 1) return (await this.sim.call('open', { path })) === 'opened';
      this.page.send({ type: 'patterns', file: await this.granted(path), entries });
      return false;
    });
    if (isOpen) {
      this.remember(path);
      this.page.notify({ tone: 'info', text: `Opened ${basename(path)}. Press Space to let it run.` });
    }
    return isOpen === true;
  }

  setRecent(recentFiles: string[]): void {
    this.preferences.update({ recentFiles });
    if (recentFiles.length === 0) app.clearRecentDocuments();
    this.onRecentChange();
  }

  async choose(request: FileRequest): Promise<ChosenFile | null> {
    const path = await (request.to === 'save'
      ? this.choosePath(request.name, request.type)
      : this.chooseExisting(request.to === 'open' ? request.type : null));
    return path === null ? null : this.granted(path);
  }

  private async granted(path: string): Promise<ChosenFile> {
    return { ticket: await this.sim.call('grant', { path }), name: basename(path) };
  }

  /** Chooses a folder where no file type is given. */
  private async chooseExisting(type: FileType | null): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.page.window, {
      defaultPath: this.folder,
      filters: type ? [type, ALL_FILES].map(filterOf) : [],
      properties: type ? ['openFile'] : ['openDirectory', 'createDirectory'],
    });
    return filePaths.at(0) ?? null;
  }

  private async chooseAndOpen(): Promise<void> {
    const path = await this.chooseExisting(SOURCES);
    if (path !== null) await this.open(path);
  }

  private async saveAs(document: DocumentState): Promise<void> {
    const path = await this.choosePath(document.title, WORLD);
    if (path !== null) await this.save(document, path, true);
  }

  private async save(document: DocumentState, path: string, overwrite: boolean): Promise<void> {
    const outcome = await this.attempt('Saving…', () => this.sim.call('save', { sim: document.sim, path, overwrite }));
    if (outcome === 'saved') {
      this.remember(path);
      this.page.notify({ tone: 'info', text: `Saved ${basename(path)}.` });
    } else if (outcome === 'cancelled') {
      this.page.notify({ tone: 'info', text: `Saving was cancelled. Nothing was written to ${basename(path)}.` });
    } else if (outcome === 'changed elsewhere') {
      if (await this.mayReplace(`${basename(path)} has changed since this run last read or wrote it.`)) {
        await this.save(document, path, true);
      }
    }
  }

  private async export({ sim, title }: DocumentState, what: Exported): Promise<void> {
    const path = await (what === 'scene' ? this.choosePath(title, SCENE) : this.choosePath(`${title} ${what}`, LAND));
    if (path === null) return;
    const done = await this.attempt('Exporting…', () => this.sim.call('export', { sim, path, what }));
    if (done !== undefined) this.page.notify({ tone: 'info', text: `Exported ${basename(path)}.` });
  }

  private async choosePath(title: string, type: FileType): Promise<string | null> {
    const path = this.current?.path ?? null;
    const extension = `.${type.extensions[0]}`;
    const { canceled, filePath } = await dialog.showSaveDialog(this.page.window, {
      defaultPath: join(path === null ? this.folder : dirname(path), title.replace(UNFIT_FOR_NAMES, '-') + extension),
      filters: [filterOf(type)],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return null;
    if (isOfType(filePath, type)) return filePath;
    // With the extension added, the dialog's overwrite check was of another name.
    const named = filePath + extension;
    return !existsSync(named) || (await this.mayReplace(`${basename(named)} exists already.`)) ? named : null;
  }

  private async mayReplace(message: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.page.window, {
      type: 'warning',
      message,
      detail: 'Replacing it loses what it holds now. To keep both, save under another name.',
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }

  private get folder(): string {
    const last = this.preferences.values.recentFiles.at(0);
    return last === undefined ? app.getPath('documents') : dirname(last);
  }

  private remember(path: string): void {
    app.addRecentDocument(path);
    this.setRecent(
      [path, ...this.preferences.values.recentFiles.filter((each) => each !== path)].slice(0, MOST_RECENT_FILES),
    );
  }

  /** A failure is shown in the window, and gives undefined. */
  private async attempt<T>(busyText: string, action: () => Promise<T>): Promise<T | undefined> {
    this.page.send({ type: 'busy', text: busyText });
    try {
      return await action();
    } catch (error) {
      this.page.notify({ tone: 'error', text: (error as Error).message });
      return undefined;
    } finally {
      this.page.send({ type: 'busy', text: null });
    }
  }
}
