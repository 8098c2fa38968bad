/** What long work takes from its caller. Unless a job says otherwise, its progress is the share done, from 0 to 1. */
export interface JobOptions<Progress = number> {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
