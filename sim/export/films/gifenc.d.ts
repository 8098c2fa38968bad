// Types for the parts of gifenc that are used. The package has none.
declare module 'gifenc' {
  interface FrameOptions {
    readonly first: boolean;
    readonly palette: readonly (readonly number[])[];
    readonly colorDepth: number;
    /** In milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  export interface Encoder {
    writeHeader(): void;
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
    /** Forgets the bytes written so far. */
    reset(): void;
  }

  export function GIFEncoder(options: { readonly auto: boolean }): Encoder;
}
