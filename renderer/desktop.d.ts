interface Window {
  readonly desktop: import('../main/bridge.ts').Desktop;
}

declare module '*.css';
