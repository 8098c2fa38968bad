/** The anchor of a heading, as GitHub makes it, so that the manual's links work there and in Help. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
