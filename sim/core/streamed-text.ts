/** A string in a world's contents that may be too long to hold whole. Its pieces can be read only once. */
export class StreamedText {
  constructor(readonly pieces: Iterable<string>) {}

  toJSON(): string {
    return Array.from(this.pieces).join('');
  }
}
