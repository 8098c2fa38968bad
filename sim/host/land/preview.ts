// The land of a world that has not been made yet. It takes no kernel and no bots, so it can follow the user's typing.
import { InputError } from '../../core/errors.ts';
import { Layer, readLayer } from '../../core/layers.ts';
import { pixelOf } from '../../core/picture.ts';
import { draftWorld, type WorldOptions } from '../../core/setup.ts';
import { sum } from '../../core/sums.ts';
import type { Contents, WorldKind } from '../../core/world.ts';
import { checkHasLand } from '../../files/land-file.ts';
import { WALL_COLOUR, WATER_COLOUR } from '../../genetics/grid/colourings.ts';
import type { GridSetup } from '../../genetics/grid/geometry.ts';
import { LAND_LAYERS, madeGround, madeLakes } from '../../genetics/grid/land.ts';
import { EMPTY, WALL, WATER } from '../../genetics/grid/layout.ts';
import type { SceneWall } from '../../genetics/grid/scene.ts';
import { joined, pngPieces } from '../../pictures/png-format.ts';
import type { LandPreview } from './messages.ts';

/** A larger land would hold up the open world while it is made. */
const MOST_CELLS = 1 << 21;
const LONGEST_SIDE = 512;

function groundOf(setup: GridSetup, contents: Contents): Layer {
  if (contents.ground) return readLayer('ground', LAND_LAYERS.ground, setup, contents.ground);
  const layer = new Layer(LAND_LAYERS.ground, setup);
  if (setup.params.relief > 0) layer.fill(madeGround(setup));
  return layer;
}

/** The kind of each cell, in reading order. */
function terrainOf(setup: GridSetup, contents: Contents): Uint8Array {
  const { width, height, params } = setup;
  const hasLakes = params.lakes > 0 && !contents.ground;
  const kinds = hasLakes ? madeLakes(setup).map((isWet) => (isWet ? WATER : EMPTY)) : new Uint8Array(width * height);
  for (const { x, y, water } of (contents.walls ?? []) as SceneWall[]) kinds[y * width + x] = water ? WATER : WALL;
  return kinds;
}

function previewOf(setup: GridSetup, contents: Contents): LandPreview {
  const { width, height, params } = setup;
  const ground = groundOf(setup, contents);
  const kinds = terrainOf(setup, contents);
  const stride = Math.ceil(Math.max(width, height) / LONGEST_SIDE);
  const columns = Math.ceil(width / stride);
  const rows = Math.ceil(height / stride);
  const pixels = new Int32Array(columns * rows);
  ground.paint({ left: 0, top: 0, columns, rows, stride }, pixels);
  const covers: Readonly<Record<number, number>> = { [WALL]: pixelOf(WALL_COLOUR), [WATER]: pixelOf(WATER_COLOUR) };
  const covered = pixels.map(
    (pixel, at) => covers[kinds[(Math.floor(at / columns) * width + (at % columns)) * stride]] ?? pixel,
  );
  const ends = [...ground.rows()].flatMap((row) => [Math.min(...row), Math.max(...row)]);
  return {
    png: joined(pngPieces({ width: columns, height: rows }, [covered])),
    ground: [Math.min(...ends), Math.max(...ends)],
    water: Math.round((100 * sum(kinds.map((kind) => Number(kind === WATER)))) / kinds.length),
    followsSeed: !contents.ground && (params.relief > 0 || params.lakes > 0),
    isGiven: Boolean(contents.ground),
  };
}

/** Options that are still being typed may be wrong, which is no failure. */
export function previewLand(kind: WorldKind, options: WorldOptions): LandPreview {
  checkHasLand(kind);
  try {
    // Without the preset, which may lay out walls for all of a vast world.
    const { width, height } = draftWorld({ kind }, { size: options.size }).setup;
    if (width * height > MOST_CELLS) return { lack: 'A land of this size is too large to show here.' };
    const { setup, contents } = draftWorld({ kind }, options);
    return previewOf(setup as GridSetup, contents);
  } catch (error) {
    if (error instanceof InputError) return { lack: error.message };
    throw error;
  }
}
