/** Returns whether the copy succeeded. The page has no permissions, so it cannot use `navigator.clipboard`. */
export function putOnClipboard(text: string): boolean {
  const put = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('copy', put, { capture: true });
  const isDone = document.execCommand('copy');
  window.removeEventListener('copy', put, { capture: true });
  return isDone;
}
