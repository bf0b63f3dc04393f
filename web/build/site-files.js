/** The files in dist/ that make up the site. */
export const SITE_FILES = [
  "index.html",
  "app.js",
  "embed.js",
  "frame.html",
  "frame.js",
  "extras.js",
  "logo.svg",
  "nio-playground.html",
  "LICENSES.txt",
];
