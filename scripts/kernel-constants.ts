// A kernel may import any TypeScript module outside its `kernel/` folder. It then gets that module's numbers, worked out
// here at build time, so tables and layouts are written once and cost the kernel nothing.
import { build } from 'esbuild';

const isPlainObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A number becomes a constant, a bigint a u64, and an object a namespace. All else is left out. */
function declarations(values: object): string {
  return Object.entries(values)
    .filter(([name]) => /^[a-z_]\w*$/i.test(name))
    .map(([name, value]) => {
      if (typeof value === 'number') return `export const ${name} = ${value};\n`;
      if (typeof value === 'bigint') return `export const ${name}: u64 = ${value};\n`;
      const members = isPlainObject(value) ? declarations(value) : '';
      return members && `export namespace ${name} {\n${members}}\n`;
    })
    .join('');
}

/** The AssemblyScript that stands in for a module. */
export async function constantsOf(path: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
  });
  return declarations(await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`));
}
