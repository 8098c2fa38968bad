import type { DishFrame, DishThing, RoundFrame } from '../../../sim/genetics/messages.ts';
import { colourOf } from '../looks.ts';

export const FRAME_MS = 60;

const CELL_PIXELS = 16;
const NIGHT = '#070a11';
const NOON = '#1d3547';
const STEM = '#b98f5e';
/** Among trades, the company and all organs are faint, so that the colony's heads stand out. */
const COMPANY_OPACITY = 0.65;
const ORGAN_OPACITY = 0.4;
/** As the duel's page has them. */
const RIVAL_COLOURS: readonly string[] = ['#6fdcc0', '#f5a84e'];
/** In a duel the company is fainter still, since its colours are near those of the rivals. */
const ONLOOKER_OPACITY = 0.25;
const RADII: Readonly<Record<string, number>> = { head: 0.44, food: 0.17 };
const ORGAN_RADIUS = 0.28;

function drawStem(pen: CanvasRenderingContext2D, { x, y, rival }: DishThing, direction: number): void {
  const angle = (direction * Math.PI) / 4;
  pen.strokeStyle = rival === undefined ? STEM : RIVAL_COLOURS[rival];
  pen.beginPath();
  pen.moveTo(x + 0.5, y + 0.5);
  pen.lineTo(x + 0.5 + Math.round(Math.sin(angle)), y + 0.5 - Math.round(Math.cos(angle)));
  pen.stroke();
}

export function drawDish(canvas: HTMLCanvasElement, picture: DishFrame | RoundFrame): void {
  const { width, height, light, things } = picture;
  const isDuel = 'counts' in picture;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  canvas.width = width * CELL_PIXELS;
  canvas.height = height * CELL_PIXELS;
  pen.scale(CELL_PIXELS, CELL_PIXELS);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = NOON;
  for (const [cell, brightness] of light.entries()) {
    pen.globalAlpha = brightness;
    pen.fillRect(cell % width, Math.floor(cell / width), 1, 1);
  }
  const companyOpacity = isDuel ? ONLOOKER_OPACITY : COMPANY_OPACITY;
  for (const thing of things) {
    const { shape, x, y, fullness, isCompany, rival } = thing;
    const isOrgan = !(shape in RADII) && shape !== 'wall';
    const opacity = (isCompany ? companyOpacity : 1) * ((isDuel || picture.trade) && isOrgan ? ORGAN_OPACITY : 1);
    pen.globalAlpha = (0.45 + 0.55 * Math.sqrt(fullness)) * opacity;
    pen.fillStyle = rival === undefined ? colourOf(thing) : RIVAL_COLOURS[rival];
    pen.beginPath();
    if (shape === 'wall') pen.rect(x, y, 1, 1);
    else pen.arc(x + 0.5, y + 0.5, RADII[shape] ?? ORGAN_RADIUS, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalAlpha = 1;
  pen.lineWidth = 0.4;
  pen.lineCap = 'round';
  for (const thing of things) if (thing.stem !== undefined) drawStem(pen, thing, thing.stem);
}
