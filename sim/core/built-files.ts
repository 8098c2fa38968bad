import { join } from 'node:path';

/** A file that the build puts beside the bundles. Tests run the sources, and name that folder in the environment. */
export const builtFile = (name: string): string => join(process.env.VIVARIUM_BUILD_DIR ?? import.meta.dirname, name);
