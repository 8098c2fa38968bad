// What the stage shows, as cells and as pixels.

import type { Point, Status } from '../../sim/host/messages.ts';
import type { Area, ShotRequest } from '../../sim/pictures/messages.ts';
import { camera } from '../stage/camera.ts';
import { isPictureOutdated } from '../stage/frames.ts';
import { newCanvas, nextFrame } from '../ui/canvas.ts';
import { imageOf } from './svg-image.ts';

/** The rectangle of whole units between two corners, clipped to the area from 0 to a far corner. */
function clipped(first: Point, last: Point, width: number, height: number): Area {
  const within = (at: number, side: number): number => Math.max(0, Math.min(side - 1, Math.round(at)));
  const x = within(first.x, width);
  const y = within(first.y, height);
  return {
    x,
    y,
    width: Math.max(1, Math.min(width, Math.round(last.x)) - x),
    height: Math.max(1, Math.min(height, Math.round(last.y)) - y),
  };
}

export function cellsInView({ width, height, origin }: Status): Pick<ShotRequest, 'area' | 'origin'> {
  const last = camera.toWorld({ x: camera.stage.width, y: camera.stage.height });
  return { area: clipped(camera.toWorld({ x: 0, y: 0 }), last, width, height), origin };
}

const LARGEST_BOARD_SIDE = 4096;

async function captureBoard(board: SVGSVGElement): Promise<HTMLCanvasElement> {
  const side = Math.min(LARGEST_BOARD_SIDE, Math.round(board.getBoundingClientRect().width * devicePixelRatio));
  const copy = newCanvas({ width: side, height: side });
  copy.drawImage(await imageOf(board, copy.canvas), 0, 0);
  return copy.canvas;
}

/** The stage's own pixels, less the margin round the world. */
export async function captureStage({ width, height }: Status): Promise<HTMLCanvasElement> {
  // A world's overlay may draw a board over the canvas.
  const board = document.querySelector<SVGSVGElement>('.stage .top > svg.board');
  if (board) return captureBoard(board);
  while (isPictureOutdated.peek()) await nextFrame();
  // WebGL pixels can be read only in the frame that drew them, so this forces a redraw.
  camera.moveTo(camera.pose.peek());
  await nextFrame();
  const stage = document.querySelector('canvas.world') as HTMLCanvasElement;
  const pixelAt = (place: Point): Point => {
    const { x, y } = camera.toStage(place);
    return { x: (x * stage.width) / camera.stage.width, y: (y * stage.height) / camera.stage.height };
  };
  const part = clipped(pixelAt({ x: 0, y: 0 }), pixelAt({ x: width, y: height }), stage.width, stage.height);
  const copy = newCanvas(part);
  copy.drawImage(stage, -part.x, -part.y);
  return copy.canvas;
}
