import { CircleAlert, CircleCheck, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Notice } from '../../sim/host/messages.ts';
import { dismiss } from '../notices.ts';
import { Button } from './buttons.tsx';

/** In a small window the cards scroll, and a new notice may be above those in view. */
function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

export function NoticeList({ notices }: { readonly notices: readonly Notice[] }): JSX.Element {
  return (
    <>
      {notices.map((notice) => (
        <div
          key={notice.text}
          ref={reveal}
          class={`notice floating ${notice.tone}`}
          role={notice.tone === 'error' ? 'alert' : 'status'}
        >
          {notice.tone === 'error' ? <CircleAlert size={16} /> : <CircleCheck size={16} />}
          <p>{notice.text}</p>
          <Button icon={X} hint="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </>
  );
}
