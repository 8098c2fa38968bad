import { readFileSync } from 'node:fs';
import { marked } from 'marked';

const blockIn = (language) =>
  marked.lexer(readFileSync('docs/command-line.md', 'utf8')).find(({ lang }) => lang === language).text;

/** The study that the page on scripts prints, and what it says that either form prints. */
export const STUDY = {
  js: blockIn('js'),
  python: blockIn('python'),
  printed: blockIn('console').split('\n').slice(1).join('\n'),
};
