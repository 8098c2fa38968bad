import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect } from 'vitest';
import { ensureProgram } from '../../sim/runtime/system-packages.ts';

/** Skips the test where ffmpeg is missing and cannot be installed. */
export function needFfmpeg(skip) {
  try {
    ensureProgram('ffprobe', ['ffmpeg']);
  } catch (error) {
    skip(error.message);
  }
}

/** A complaint about the file fails the test. */
function output(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, ['-v', 'error', ...args], { maxBuffer: 1 << 28 });
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export function probe(path) {
  const entries = 'stream=codec_name,width,height,nb_read_frames:format=duration';
  const { streams, format } = JSON.parse(
    output('ffprobe', '-count_frames', '-show_entries', entries, '-of', 'json', path),
  );
  const [{ codec_name: codec, width, height, nb_read_frames: frames }] = streams;
  return { codec, width, height, frames: Number(frames), seconds: Number(format.duration) };
}

/** All the frames one after another, as ffmpeg reads them. */
export const decodedFilm = (path, pixelFormat = 'rgba', ...inputFlags) =>
  output('ffmpeg', ...inputFlags, '-i', path, '-vsync', 'passthrough', '-f', 'rawvideo', '-pix_fmt', pixelFormat, '-');

export const bytesOf = (pixels) => Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength);

export function decodedPng(png) {
  const { width, height, data } = decode(typeof png === 'string' ? readFileSync(png) : png, { checkCrc: true });
  return { width, height, rgba: bytesOf(data) };
}

/** What the window shows from afar, with each pixel repeated. */
export function painted(world, { colouring = world.kind.colourings[0].name, scale = 1 } = {}) {
  const { width, height } = world.setup;
  const cells = new Int32Array(width * height);
  world.paint({ left: 0, top: 0, columns: width, rows: height, stride: 1 }, colouring, cells);
  const cellAt = (at) => Math.floor(at / (width * scale * scale)) * width + Math.floor((at % (width * scale)) / scale);
  return bytesOf(Int32Array.from({ length: cells.length * scale * scale }, (_, at) => cells[cellAt(at)]));
}

/** The mean difference of two rows of bytes. */
export function difference(a, b) {
  expect(a.length).toBe(b.length);
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += Math.abs(a[at] - b[at]);
  return sum / a.length;
}

const SMALL_SCENES = { bots: { width: 40, height: 40 }, gomoku: { params: { population: 8, challenges: 2 } } };

export const smallScene = (world) => ({ world, ...SMALL_SCENES[world] });
