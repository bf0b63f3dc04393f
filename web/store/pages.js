// One name for a page, however a student came to it.

/** What links in mail, chat and social media gain on the way. Other parameters may choose the page, as Moodle's `id` does. */
const TRACKING =
  /^(utm_\w+|\w*clid|\w*clkid|[gw]braid|_ga|_gl|mc_[ce]id|igsh(id)?|si|ref|ref_src|mkt_tok|_hs\w+|authuser|usp|xsdata|sdata|ovuser|clickparams|module_item_id)$/i;

/**
 * @param {string} path
 * @param {string} query
 */
export function pageName(path, query) {
  const parameters = new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name)));
  parameters.sort();
  const page = path.replace(/\/index\.(html?|php)$/i, "/").replace(/\.html?$/i, "");
  return parameters.size > 0 ? `${page}?${parameters}` : page;
}
