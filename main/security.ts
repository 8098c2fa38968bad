// The page is served from our own scheme, and can reach nothing else.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, type IpcMainEvent, type IpcMainInvokeEvent, protocol, session } from 'electron';

const SCHEME = 'vivarium';
export const PAGE_URL = `${SCHEME}://app/index.html`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

function isOurs(url: string | undefined): boolean {
  const parsed = URL.parse(url ?? '');
  return parsed?.protocol === `${SCHEME}:` && parsed.host === 'app';
}

export const isFromOurPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean => isOurs(event.senderFrame?.url);

async function serve({ url }: Request): Promise<Response> {
  // The page's folder is flat, so no name has a path in it.
  const name = new URL(url).pathname.match(/^\/([\w-]+\.\w+)$/)?.[1];
  const body = name && isOurs(url) && (await readFile(join(import.meta.dirname, 'page', name)).catch(() => null));
  if (!name || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'Content-Type': CONTENT_TYPES[extname(name)], 'Content-Security-Policy': CONTENT_POLICY },
  });
}

/** To be called before the app is ready. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_event, contents) => {
    // The page may load itself again, and nothing else.
    contents.on('will-navigate', (event) => event.url === PAGE_URL || event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
  app.on('session-created', (created) => {
    // The spell checker would download its dictionaries.
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
  app.once('ready', () => {
    const { defaultSession } = session;
    protocol.handle(SCHEME, serve);
    defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    defaultSession.setPermissionCheckHandler(() => false);
    const network = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] };
    defaultSession.webRequest.onBeforeRequest(network, (_details, answer) => answer({ cancel: true }));
  });
}
