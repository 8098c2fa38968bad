import type { WorldOptions } from '../../core/setup.ts';
import type { Call, On } from '../call-types.ts';

export type LandPreview =
  | {
      readonly png: Uint8Array;
      /** The dimmest and the brightest ground. */
      readonly ground: readonly [least: number, most: number];
      /** In per cent of the cells. */
      readonly water: number;
      /** Whether another seed would give another land. */
      readonly followsSeed: boolean;
      /** Whether the preset lays it out, so that the settings for made land do nothing. */
      readonly isGiven: boolean;
    }
  /** Why there is none. */
  | { readonly lack: string };

export interface LandCalls {
  /** Makes a picture the land. One that the page must decode and scale is sent back instead, as its file's bytes. */
  importLand: Call<On<{ readonly ticket: number }>, Uint8Array | null>;
  /** The rest of such an import. `rgba` has a pixel to each cell. */
  importScaledLand: Call<On<{ readonly ticket: number; readonly rgba: Uint8Array }>>;
  /** The land that `create` would make. */
  previewLand: Call<{ readonly world: string; readonly options: WorldOptions }, LandPreview>;
}
