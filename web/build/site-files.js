/** The files in dist/ that make up the site, besides those in chunks/. */
export const SITE_FILES = [
  "index.html",
  "app.js",
  "embed.js",
  "frame.html",
  "frame.js",
  "tasks.js",
  "logo.svg",
  "nio-playground.html",
  "LICENSES.txt",
];
