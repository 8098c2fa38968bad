// Encodes WebM and MP4, for which only the page has codecs.
import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  NullTarget,
  Output,
  type OutputFormat,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type Target,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { type FilmEstimate, projectedBytes, type VideoFormat } from '../../sim/export/messages.ts';
import { call } from '../connection.ts';
import { bitmapOf, newCanvas } from '../ui/canvas.ts';

interface Container {
  /** As an error names it. */
  readonly name: string;
  /** The best first. */
  readonly codecs: VideoCodec[];
  /** On the codec's own scale; lower is finer. Single cells are fine detail, which the usual settings would smear. */
  readonly quantizer: number;
  /** Each side is padded to a multiple of this. */
  readonly sideStep: number;
  readonly Format: new () => OutputFormat;
}

const CONTAINERS: Readonly<Record<VideoFormat, Container>> = {
  webm: { name: 'WebM', codecs: ['vp9', 'vp8'], quantizer: 26, sideStep: 1, Format: WebMOutputFormat },
  // Other codecs fit in an MP4 too, but the programs for which people choose it do not play them.
  mp4: { name: 'MP4 (H.264)', codecs: ['avc'], quantizer: 20, sideStep: 2, Format: Mp4OutputFormat },
};

/** For an encoder that takes no quantizer. */
const BITS_PER_PIXEL = 1;
const KEY_FRAME_SECONDS = 4;
const WRITE_BYTES = 1 << 20;

/** `nextFrame` gives a PNG, or null at the end. Returns the size of each encoded frame. */
async function encode(
  format: VideoFormat,
  { fps, ...size }: Pick<FilmEstimate, 'width' | 'height' | 'fps'>,
  nextFrame: () => Promise<Uint8Array | null>,
  target: Target,
): Promise<number[]> {
  const { name, codecs, quantizer, sideStep, Format } = CONTAINERS[format];
  const [width, height] = [size.width, size.height].map((side) => sideStep * Math.ceil(side / sideStep));
  const quality = new Quality({ quantizer, bitrate: Math.ceil(BITS_PER_PIXEL * width * height * fps) });
  const codec = await getFirstEncodableVideoCodec(codecs, { width, height, quality });
  if (!codec)
    throw new Error(`This computer has no encoder for ${name} at ${width} × ${height}. Try another size or format.`);
  const sizes: number[] = [];
  const source = new VideoSampleSource({
    codec,
    quality,
    contentHint: 'detail',
    keyFrameInterval: KEY_FRAME_SECONDS,
    onEncodedPacket: ({ byteLength }) => sizes.push(byteLength),
  });
  const output = new Output({ format: new Format(), target });
  output.addVideoTrack(source, { frameRate: fps });
  const padded = newCanvas({ width, height });
  try {
    await output.start();
    for (let frame = 0, png = await nextFrame(); png; frame++, png = await nextFrame()) {
      const bitmap = await bitmapOf(png);
      padded.drawImage(bitmap, 0, 0);
      const sample = new VideoSample(padded.canvas, { timestamp: frame / fps, duration: 1 / fps });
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
export async function videoBytes(format: VideoFormat, estimate: FilmEstimate, signal: AbortSignal): Promise<number> {
  const runs: number[][] = [];
  for (const samples of estimate.samples) {
    signal.throwIfAborted();
    const left = [...samples];
    runs.push(await encode(format, estimate, async () => left.shift() ?? null, new NullTarget()));
  }
  return projectedBytes(runs, estimate.frames, Math.ceil(estimate.frames / (KEY_FRAME_SECONDS * estimate.fps)));
}

/** Takes the frames of a job, and hands it the film. */
export async function encodeVideo(format: VideoFormat, job: number, fps: number): Promise<void> {
  const nextFrame = (): Promise<Uint8Array | null> => call('nextVideoFrame', { job });
  const first = await nextFrame();
  if (!first) return;
  const bitmap = await bitmapOf(first);
  const { width, height } = bitmap;
  bitmap.close();
  const waiting = [first];
  const file = new WritableStream<StreamTargetChunk>({
    write: async ({ position, data }) => void (await call('writeVideo', { job, position, bytes: data.slice() })),
  });
  const target = new StreamTarget(file, { chunked: true, chunkSize: WRITE_BYTES });
  await encode(format, { width, height, fps }, async () => waiting.shift() ?? nextFrame(), target);
  await call('endVideo', { job });
}
