import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { extensionOf } from '../api/outputs.ts';
import { InputError } from '../core/errors.ts';
import { isVideo } from '../export/messages.ts';
import { TABLES } from '../export/tables/registry.ts';
import { isWorldFile } from '../files/sniff.ts';
import type { FilmOptions } from './export-film.ts';
import { exportTable, type TableFlags } from './export-table.ts';
import { BRANCH_OPTION } from './options.ts';
import { addPictureOptions } from './pictures.ts';

type ExportOptions = FilmOptions & TableFlags;
type Flag = keyof ExportOptions;

const LOOK: readonly Flag[] = ['style', 'colour', 'scale', 'palette', 'area', 'follow', 'caption'];
const FILM: readonly Flag[] = [...LOOK, 'from', 'to', 'every', 'estimate'];
const TABLE: readonly Flag[] = ['what', 'at', 'from', 'to', 'every', 'follow'];

/** Each kind of output, with the flags that mean something to it. */
const OUTPUTS = {
  '.csv': { name: 'a table', flags: TABLE },
  '.nwk': { name: 'a Newick tree', flags: ['what', 'at', 'to'] },
  '.png': { name: 'a picture', flags: [...LOOK, 'at', 'to', 'world'] },
  '.gif': { name: 'a GIF', flags: [...FILM, 'fps'] },
  '.avi': { name: 'an AVI', flags: [...FILM, 'fps', 'raw'] },
  '': { name: 'a folder of frames', flags: [...FILM, 'world'] },
} as const satisfies Record<string, { name: string; flags: readonly Flag[] }>;

const LAND = { name: 'a picture of the land', flags: ['what', 'at', 'to'] } as const;

function outputOf(out: string): keyof typeof OUTPUTS {
  if (out === '') throw new InputError('--out needs a name.');
  const extension = /[/\\]$/.test(out) ? '' : extensionOf(out);
  if (Object.hasOwn(OUTPUTS, extension)) return extension as keyof typeof OUTPUTS;
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) return '';
  const hint = isVideo(extension.slice(1))
    ? 'WebM and MP4 are exported from the app, since only its window has encoders for them.'
    : 'End the name with / for a folder.';
  throw new InputError(
    `Cannot write ${out}: --out goes by extension, and here takes .csv, .nwk, .png, .gif, .avi or a folder. ${hint}`,
  );
}

async function exportCommand(path: string, options: ExportOptions): Promise<void> {
  const output = outputOf(options.out);
  const isLand = options.what?.trim().toLowerCase() === 'land';
  if (isLand && output !== '.png') throw new InputError('--what land writes a picture, so --out must end in .png.');
  const { name, flags }: { name: string; flags: readonly Flag[] } = isLand ? LAND : OUTPUTS[output];
  const stray = Object.values(OUTPUTS)
    .flatMap((each) => each.flags)
    .find((flag) => options[flag] !== undefined && !flags.includes(flag));
  if (stray) {
    const typed = options[stray] === false ? `no-${stray}` : stray;
    throw new InputError(`--${typed} does not apply to ${name}, which is what ${options.out} would be.`);
  }
  if (!isWorldFile(path)) {
    throw new InputError(
      `${path} is not a Vivarium world file, and has no history to export. From a scene, a pattern or a picture, \`vivarium run\` makes one with --out NAME.vivarium.`,
    );
  }
  if (output === '.csv' || output === '.nwk') return exportTable(path, options);
  const { exportFilmTo, exportPicture } = await import('./export-film.ts');
  if (output === '.png') return exportPicture(path, options, isLand);
  const formats = { '.gif': 'gif', '.avi': options.raw ? 'rawAvi' : 'avi', '': 'frames' } as const;
  return exportFilmTo(formats[output], path, options);
}

export function addExport(vivarium: Command): void {
  const command = vivarium
    .command('export')
    .description("write a world file's history as a table, a film or a picture")
    .argument('<file>', 'a world file')
    .requiredOption(
      '--out <file>',
      'a .csv table, a .nwk tree, a .gif or .avi film, a .png picture, or a folder for PNG frames',
    )
    .option(
      '--what <table>',
      `the table to write, by default the first: ${TABLES.map(({ name }) => name).join(', ')}; or land, for a .png`,
    )
    .option(...BRANCH_OPTION)
    .option('--at <tick>', 'the tick of a picture, or of a table of one moment; without it, --to or the last')
    .option('--from <tick>', 'the first tick')
    .option('--to <tick>', 'the last tick')
    .option('--every <n>', 'write every nth tick')
    .option('--follow <X,Y[,WxH]>', 'show the creature nearest to this cell close up, with this many cells round it')
    .option('--fps <n>', 'the frames a second of a film')
    .option('--raw', 'leave an AVI uncompressed: far larger, but every player and editor reads it')
    .option('--estimate', 'say how large a film would be, and write nothing')
    .option('--force', 'overwrite an existing file')
    .action(exportCommand);
  addPictureOptions(command);
}
