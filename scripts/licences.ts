import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Collects the licences of the bundled packages, since their own folders are not shipped. */
export function writeLicences(path: string, bundledFiles: readonly string[]): void {
  const folders = new Set(
    bundledFiles.flatMap((file) => file.match(/^(?!\(disabled\):).*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const sections = [...folders].sort().map((folder) => {
    const manifest: { name: string; license: string } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${manifest.name}\n\n${file ? readFileSync(join(folder, file), 'utf8') : manifest.license}`;
  });
  writeFileSync(path, sections.join(`\n${'-'.repeat(80)}\n`));
}
