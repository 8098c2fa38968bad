// Draws a world in the terminal, two cells to a character.
import type { Pixel } from '../core/picture.ts';
import type { World } from '../core/world.ts';
import { type Display, ERASE_TO_LINE_END, type Goal, progressLine } from './progress.ts';

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';
const PLAIN = '\x1b[0m';
const SHADES = '  .:+*#@';
const TERMINAL_FRAME_MS = 80;
const PIPE_FRAME_MS = 1000;

const channelsOf = (pixel: Pixel): number[] => [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];

/** The part of an escape sequence that names a colour, on a terminal with 24 bits or with the 256-colour cube. */
function colourCode(pixel: Pixel, depth: number): string {
  const channels = channelsOf(pixel);
  if (depth >= 24) return `2;${channels.join(';')}`;
  const [red, green, blue] = channels.map((value) => (value < 60 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  return `5;${16 + 36 * red + 6 * green + blue}`;
}

function character(upper: Pixel, lower: Pixel | undefined, depth: number): string {
  if (depth < 8) {
    const brightness = (Math.max(...channelsOf(upper)) + Math.max(...channelsOf(lower ?? upper))) / 512;
    return SHADES[Math.floor(brightness * SHADES.length)];
  }
  return `\x1b[38;${colourCode(upper, depth)};${lower === undefined ? '49' : `48;${colourCode(lower, depth)}`}m▀`;
}

export class Watch implements Display {
  private readonly start: number = performance.now();
  private drawnAt = 0;

  constructor(
    private readonly out: NodeJS.WriteStream,
    private readonly goal: Goal,
  ) {
    if (out.isTTY) out.write(ENTER_SCREEN);
  }

  update(world: World): void {
    const { out } = this;
    if (performance.now() - this.drawnAt < (out.isTTY ? TERMINAL_FRAME_MS : PIPE_FRAME_MS)) return;
    const lines = this.frame(world);
    out.write(out.isTTY ? HOME + lines.join(`${ERASE_TO_LINE_END}\n`) + ERASE_BELOW : `${lines.join('\n')}\n`);
    this.drawnAt = performance.now();
  }

  /** The last frame stays in the scrollback. */
  finish(world: World): void {
    this.out.write(`${this.out.isTTY ? LEAVE_SCREEN : ''}${this.frame(world).join('\n')}\n`);
  }

  private frame(world: World): string[] {
    const { out } = this;
    const [screenColumns, screenRows] = [out.columns || 80, out.rows || 24];
    const depth = out.isTTY ? out.getColorDepth() : 1;
    const { width, height } = world.setup;
    const stride = Math.ceil(Math.max(width / screenColumns, height / (2 * Math.max(1, screenRows - 1))));
    const [columns, rows] = [Math.ceil(width / stride), Math.ceil(height / stride)];
    const pixels = new Int32Array(columns * rows);
    world.paint({ left: 0, top: 0, columns, rows, stride }, world.kind.colourings[0].name, pixels);
    const lines: string[] = [];
    for (let row = 0; row < rows; row += 2) {
      let line = '';
      for (let at = row * columns; at < (row + 1) * columns; at++)
        line += character(pixels[at], pixels[at + columns], depth);
      lines.push(depth < 8 ? line : line + PLAIN);
    }
    return [...lines, progressLine(world, this.goal, (performance.now() - this.start) / 1000, screenColumns)];
  }
}
