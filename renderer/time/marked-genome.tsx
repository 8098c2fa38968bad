import type { JSX } from 'preact';

export function GenomeGrid({
  genome,
  marked,
  label,
}: {
  genome: readonly number[];
  marked: ReadonlySet<number>;
  label: string;
}): JSX.Element {
  return (
    <div role="img" aria-label={label} style={{ display: 'grid', gridTemplateColumns: 'repeat(8, 1fr)' }}>
      {genome.map((gene, at) =>
        marked.has(at) ? (
          <b key={at}>{gene}</b>
        ) : (
          <span key={at} class="help">
            {gene}
          </span>
        ),
      )}
    </div>
  );
}
