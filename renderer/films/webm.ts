// Encodes WebM, for which only the page has a codec.
import {
  getFirstEncodableVideoCodec,
  NullTarget,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type Target,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { type FilmEstimate, projectedBytes } from '../../sim/export/messages.ts';
import { call } from '../connection.ts';
import { bitmapOf } from '../ui/canvas.ts';

/** Single cells are fine detail, which the usual settings would smear. Out of 63; lower is finer. */
const QUANTIZER = 26;
/** For an encoder that takes no quantizer. */
const BITS_PER_PIXEL = 1;
const KEY_FRAME_SECONDS = 4;
const WRITE_BYTES = 1 << 20;

/** `nextFrame` gives a PNG, or null at the end. Returns the size of each encoded frame. */
async function encode(
  { width, height, fps }: Pick<FilmEstimate, 'width' | 'height' | 'fps'>,
  nextFrame: () => Promise<Uint8Array | null>,
  target: Target,
): Promise<number[]> {
  const quality = new Quality({ quantizer: QUANTIZER, bitrate: Math.ceil(BITS_PER_PIXEL * width * height * fps) });
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width, height, quality });
  if (!codec) throw new Error(`This computer cannot encode WebM at ${width} × ${height}. Try another size, or AVI.`);
  const sizes: number[] = [];
  const source = new VideoSampleSource({
    codec,
    quality,
    contentHint: 'detail',
    keyFrameInterval: KEY_FRAME_SECONDS,
    onEncodedPacket: ({ byteLength }) => sizes.push(byteLength),
  });
  const output = new Output({ format: new WebMOutputFormat(), target });
  output.addVideoTrack(source, { frameRate: fps });
  try {
    await output.start();
    for (let frame = 0, png = await nextFrame(); png; frame++, png = await nextFrame()) {
      const bitmap = await bitmapOf(png);
      const sample = new VideoSample(bitmap, { timestamp: frame / fps, duration: 1 / fps });
      bitmap.close();
      await source.add(sample).finally(() => sample.close());
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return sizes;
}

/** From the estimate's sample frames, really encoded. */
export async function webmBytes(estimate: FilmEstimate, signal: AbortSignal): Promise<number> {
  const runs: number[][] = [];
  for (const samples of estimate.samples) {
    signal.throwIfAborted();
    const left = [...samples];
    runs.push(await encode(estimate, async () => left.shift() ?? null, new NullTarget()));
  }
  return projectedBytes(runs, estimate.frames, Math.ceil(estimate.frames / (KEY_FRAME_SECONDS * estimate.fps)));
}

/** Takes the frames of a job, and hands it the film. */
export async function encodeWebm(job: number, fps: number): Promise<void> {
  const nextFrame = (): Promise<Uint8Array | null> => call('nextWebmFrame', { job });
  const first = await nextFrame();
  if (!first) return;
  const bitmap = await bitmapOf(first);
  const { width, height } = bitmap;
  bitmap.close();
  const waiting = [first];
  const file = new WritableStream<StreamTargetChunk>({
    write: async ({ position, data }) => void (await call('writeWebm', { job, position, bytes: data.slice() })),
  });
  const target = new StreamTarget(file, { chunked: true, chunkSize: WRITE_BYTES });
  await encode({ width, height, fps }, async () => waiting.shift() ?? nextFrame(), target);
  await call('endWebm', { job });
}
