import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { helpPage } from '../state.ts';
import { Dialog } from '../ui/dialog.tsx';
import { anchorOf } from './anchor.ts';
import { MANUAL } from './pages.ts';
import { Shortcuts } from './shortcuts.tsx';
import './help.css';

const CONTENTS: readonly { readonly name: string; readonly label: string }[] = [
  { name: 'shortcuts', label: 'Shortcuts' },
  ...MANUAL,
];

export function HelpDialog(): JSX.Element {
  const article = useRef<HTMLElement>(null);
  const [anchor, setAnchor] = useState('');
  const page = MANUAL.find(({ name }) => name === helpPage.value);
  const show = (name: string, place = ''): void => {
    helpPage.value = name;
    setAnchor(place);
  };
  useLayoutEffect(() => {
    const element = article.current as HTMLElement;
    // A link to a page that the window lacks is plain text.
    for (const link of element.querySelectorAll('a')) {
      const [, name = helpPage.value, place] = /^(?:([\w-]+)\.md)?(?:#(.*))?$/.exec(
        link.getAttribute('href') ?? '',
      ) ?? [null, ''];
      if (!MANUAL.some((each) => each.name === name)) link.replaceWith(...link.childNodes);
      link.onclick = (event): void => {
        event.preventDefault();
        show(name ?? '', place ?? '');
      };
    }
    for (const heading of element.querySelectorAll('h2, h3')) heading.id = anchorOf(heading.textContent);
    element.scrollTop = 0;
    if (anchor) document.getElementById(anchor)?.scrollIntoView();
  }, [page, anchor]);
  useEffect(() => article.current?.focus(), []);
  return (
    <Dialog title="Help" wide>
      <div class="manual">
        <nav aria-label="Pages">
          {CONTENTS.map(({ name, label }) => (
            <button
              type="button"
              key={name}
              aria-current={name === (page?.name ?? 'shortcuts')}
              onClick={() => show(name)}
            >
              {label}
            </button>
          ))}
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keys must reach it. */}
        <article ref={article} tabIndex={0} aria-label={page?.label ?? 'Shortcuts'}>
          {page ? <div key={page.name} dangerouslySetInnerHTML={{ __html: page.html }} /> : <Shortcuts />}
        </article>
      </div>
    </Dialog>
  );
}
