import { expect, it, onTestFinished, vi } from 'vitest';

it('takes back the request to wait for a save when that save ends, and no other error', async () => {
  for (const name of ['window', 'document']) vi.stubGlobal(name, new EventTarget());
  vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => undefined });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { fileJob } = await import('../../renderer/state.ts');
  const { notices, notify } = await import('../../renderer/notices.ts');
  const texts = ['The disk is full.', 'Saving a.vivarium is not finished. Wait for it, or cancel it.'];
  const shown = () => notices.value.map(({ text }) => text);

  fileJob.value = { text: 'Saving a.vivarium', share: 0 };
  for (const text of texts) notify({ tone: 'error', text });
  fileJob.value = { text: 'Saving a.vivarium', share: 0.5 };
  expect(shown()).toEqual(texts);
  fileJob.value = null;
  expect(shown()).toEqual(['The disk is full.']);
});
