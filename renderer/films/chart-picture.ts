// A chart as a picture that stands by itself: its title, its keys and its plot, larger than the panel has room for.
import { newCanvas, nextFrame } from '../ui/canvas.ts';
import { imageOf } from './svg-image.ts';

const WIDTH = 960;
const PLOT_HEIGHT = 420;
const MARGIN = 24;
const LINE = 22;
const SWATCH = 11;
const KEY_GAP = 18;
/** A size reaches a ResizeObserver in one frame, and what that sets off may take another. */
const LAYOUT_FRAMES = 3;

/** The plot is laid out large and out of sight, so that it draws itself anew with all its detail. */
async function enlarged(plot: HTMLElement): Promise<CanvasImageSource> {
  plot.classList.add('pictured');
  Object.assign(plot.style, { width: `${WIDTH}px`, height: `${PLOT_HEIGHT}px` });
  try {
    for (let frame = 0; frame < LAYOUT_FRAMES; frame++) await nextFrame();
    const drawing = plot.matches('canvas, svg') ? plot : plot.querySelector('canvas, svg');
    if (!drawing) throw new Error('This chart has nothing to show yet.');
    return await (drawing instanceof SVGSVGElement
      ? imageOf(drawing, { width: WIDTH, height: PLOT_HEIGHT })
      : createImageBitmap(drawing as HTMLCanvasElement));
  } finally {
    plot.classList.remove('pictured');
    Object.assign(plot.style, { width: '', height: '' });
  }
}

interface Key {
  readonly text: string;
  readonly colour: string;
  readonly x: number;
  readonly line: number;
}

function layOutKeys(chart: Element, font: string): Key[] {
  const ruler = Object.assign(newCanvas({ width: 1, height: 1 }), { font });
  let x = 0;
  let line = 0;
  return Array.from(chart.querySelectorAll('.keys .key'), (key): Key => {
    const parts = Array.from(key.childNodes, (node) => (node.nodeName === 'B' ? ': ' : '') + node.textContent);
    const text = parts.join('').trim();
    const width = 1.5 * SWATCH + ruler.measureText(text).width;
    if (x > 0 && x + width > WIDTH) {
      x = 0;
      line = line + 1;
    }
    const placed = { text, colour: getComputedStyle(key.querySelector('i') ?? key).backgroundColor, x, line };
    x += width + KEY_GAP;
    return placed;
  });
}

export async function chartPicture(chart: Element, title: string, caption: string): Promise<HTMLCanvasElement> {
  const theme = getComputedStyle(chart);
  const fontOf = (style: string): string => `${style} ${theme.fontFamily}`;
  const keys = layOutKeys(chart, fontOf('13px'));
  const [first, last] = Array.from(chart.querySelectorAll('.ends > *'), ({ textContent }) => textContent);
  const plot = await enlarged(chart.querySelector('.plot') as HTMLElement);
  const plotTop = (2.5 + (keys.at(-1)?.line ?? -1)) * LINE;
  const framed = (side: number): number => Math.round((side + 2 * MARGIN) * devicePixelRatio);
  const width = framed(WIDTH);
  const height = framed(plotTop + PLOT_HEIGHT + (first ? LINE : 0));
  const pen = newCanvas({ width, height });
  const write = (text: string, x: number, top: number, font: string, colour: string, textAlign = 'left'): void => {
    Object.assign(pen, { font: fontOf(font), fillStyle: theme.getPropertyValue(colour), textAlign });
    pen.fillText(text, x, top + LINE / 2);
  };
  Object.assign(pen, { fillStyle: theme.getPropertyValue('--surface'), textBaseline: 'middle' });
  pen.fillRect(0, 0, width, height);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(MARGIN, MARGIN);

  write(title, 0, -4, '600 17px', '--text');
  write(caption, WIDTH, -4, '12px', '--quiet', 'right');
  for (const { text, colour, x, line } of keys) {
    pen.fillStyle = colour;
    pen.fillRect(x, (line + 1.5) * LINE - SWATCH / 2 - 0.5, SWATCH, SWATCH);
    write(text, x + 1.5 * SWATCH, (line + 1) * LINE, '13px', '--text');
  }
  pen.drawImage(plot, 0, plotTop, WIDTH, PLOT_HEIGHT);
  write(first ?? '', 0, plotTop + PLOT_HEIGHT + 2, '11px', '--quiet');
  write(last ?? '', WIDTH, plotTop + PLOT_HEIGHT + 2, '11px', '--quiet', 'right');
  return pen.canvas;
}
