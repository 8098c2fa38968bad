// Draws a world in the terminal: as text where it has such a form and fits, else two cells to a character.
import type { Pixel } from '../core/picture.ts';
import type { Size, World } from '../core/world.ts';
import { type Display, type Goal, progressLine } from './progress.ts';
import { ERASE_TO_LINE_END } from './status-line.ts';

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';
const PLAIN = '\x1b[0m';
const SHADES = '  .:+*#@';
const TERMINAL_FRAME_MS = 80;
const TEXT_FRAME_MS = 20;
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
    private readonly alive?: string,
  ) {
    if (out.isTTY) out.write(ENTER_SCREEN);
  }

  paceFor(world: World): number | null {
    return this.out.isTTY && this.showsText(world) ? world.kind.firstSpeed : null;
  }

  update(world: World): void {
    const { out } = this;
    const frameMs = this.showsText(world) ? TEXT_FRAME_MS : TERMINAL_FRAME_MS;
    if (performance.now() - this.drawnAt < (out.isTTY ? frameMs : PIPE_FRAME_MS)) return;
    const lines = this.frame(world);
    out.write(out.isTTY ? HOME + lines.join(`${ERASE_TO_LINE_END}\n`) + ERASE_BELOW : `${lines.join('\n')}\n`);
    this.drawnAt = performance.now();
  }

  /** The last frame stays in the scrollback. */
  finish(world: World): void {
    this.out.write(`${this.out.isTTY ? LEAVE_SCREEN : ''}${this.frame(world).join('\n')}\n`);
  }

  /** Less the line of progress. */
  private get screen(): Size {
    return { width: this.out.columns || 80, height: Math.max(1, (this.out.rows || 24) - 1) };
  }

  private showsText({ textRows, setup }: World): boolean {
    return textRows !== undefined && setup.width <= this.screen.width && setup.height <= this.screen.height;
  }

  private frame(world: World): string[] {
    const progress = progressLine(world, this.goal, (performance.now() - this.start) / 1000);
    const rows = (this.showsText(world) && world.textRows?.(this.alive)) || this.picture(world);
    return [...rows, progress.slice(0, this.screen.width - 1)];
  }

  private picture(world: World): string[] {
    const { out, screen } = this;
    const depth = out.isTTY ? out.getColorDepth() : 1;
    const { width, height } = world.setup;
    const stride = Math.ceil(Math.max(width / screen.width, height / (2 * screen.height)));
    const columns = Math.ceil(width / stride);
    const rows = Math.ceil(height / stride);
    const pixels = new Int32Array(columns * rows);
    world.paint({ left: 0, top: 0, columns, rows, stride }, world.kind.colourings[0].name, pixels);
    const lines: string[] = [];
    for (let row = 0; row < rows; row += 2) {
      let line = '';
      for (let at = row * columns; at < (row + 1) * columns; at++)
        line += character(pixels[at], pixels[at + columns], depth);
      lines.push(depth < 8 ? line : line + PLAIN);
    }
    return lines;
  }
}
