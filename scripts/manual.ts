import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { Marked } from 'marked';

/** The manual inside the app leaves out the screenshots. */
const markdown = new Marked({ renderer: { image: (): string => '', html: (): string => '' } });

/** Lets the window import a page of the manual, as HTML. */
export const manualPages: Plugin = {
  name: 'manual',
  setup(build): void {
    build.onLoad({ filter: /\.md$/ }, ({ path }) => ({
      contents: markdown.parse(readFileSync(path, 'utf8'), { async: false }),
      loader: 'text',
    }));
  },
};
