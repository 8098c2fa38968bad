/** The build turns a page of the manual into HTML. */
declare module '*.md' {
  const html: string;
  export default html;
}
