import type { DishFrame, DishThing } from '../../../sim/genetics/messages.ts';
import { colourOf } from '../looks.ts';

const CELL_PIXELS = 16;
const NIGHT = '#070a11';
const NOON = '#1d3547';
const STEM = '#b98f5e';
/** Among trades, the company and all organs are faint, so that the colony's heads stand out. */
const COMPANY_OPACITY = 0.65;
const ORGAN_OPACITY = 0.4;
const RADII: Readonly<Record<string, number>> = { head: 0.44, food: 0.17 };
const ORGAN_RADIUS = 0.28;

function drawStem(pen: CanvasRenderingContext2D, { x, y }: DishThing, direction: number): void {
  const angle = (direction * Math.PI) / 4;
  pen.beginPath();
  pen.moveTo(x + 0.5, y + 0.5);
  pen.lineTo(x + 0.5 + Math.round(Math.sin(angle)), y + 0.5 - Math.round(Math.cos(angle)));
  pen.stroke();
}

export function drawDish(canvas: HTMLCanvasElement, { side, light, things, trade }: DishFrame): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  canvas.width = canvas.height = side * CELL_PIXELS;
  pen.scale(CELL_PIXELS, CELL_PIXELS);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = NOON;
  for (const [cell, brightness] of light.entries()) {
    pen.globalAlpha = brightness;
    pen.fillRect(cell % side, Math.floor(cell / side), 1, 1);
  }
  for (const thing of things) {
    const { shape, x, y, fullness, isCompany } = thing;
    const isOrgan = !(shape in RADII) && shape !== 'wall';
    const opacity = (isCompany ? COMPANY_OPACITY : 1) * (trade && isOrgan ? ORGAN_OPACITY : 1);
    pen.globalAlpha = (0.45 + 0.55 * Math.sqrt(fullness)) * opacity;
    pen.fillStyle = colourOf(thing);
    pen.beginPath();
    if (shape === 'wall') pen.rect(x, y, 1, 1);
    else pen.arc(x + 0.5, y + 0.5, RADII[shape] ?? ORGAN_RADIUS, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalAlpha = 1;
  pen.strokeStyle = STEM;
  pen.lineWidth = 0.4;
  pen.lineCap = 'round';
  for (const thing of things) if (thing.stem !== undefined) drawStem(pen, thing, thing.stem);
}
