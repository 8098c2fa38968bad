export type FilmCalls = Record<never, never>;
