// Makes the scenes for the home page's cards, with each task's own view.
import { translator } from "../catalogue/translate.js";
import { contextOf } from "../draw/context.js";
import { DARK, LIGHT } from "../draw/palette.js";
import { verbs } from "./engine.js";
import { folderOf } from "./tasks.js";

const SIZE = { width: 400, height: 220 };

/**
 * JSON has neither typed arrays nor the NaN that lifts the pen.
 *
 * @param {unknown} value
 * @returns {string}
 */
function asSource(value) {
  if (typeof value === "number") return `${Number(value.toFixed(2))}`;
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}(${asSource([.../** @type {any} */ (value)])})`;
  if (Array.isArray(value)) return `[${value.map(asSource)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, part]) => `${key}:${asSource(part)}`)}}`;
}

/** @type {(label: import("../draw/shapes.js").Label) => typeof label} */
const withoutWords = (label) => ({ ...label, text: `${label.text}`.replace(/\p{L}{2,}/gu, "").trim() });

/**
 * The input is a generated one, so that the card tells no sample's answer. Words are left out, as it has no language.
 *
 * @param {string} id
 * @param {typeof LIGHT} palette
 */
async function sceneOf(id, palette) {
  const { view, catalogue } = await folderOf(id);
  const { trace } = verbs.explain(id, verbs.generate(id, { seed: 2027 }));
  const context = contextOf(view, trace, SIZE, { t: translator(catalogue, "en"), palette, methodHidden: true });
  const shapes = view.scene(context).map((shape) => (shape.type === "text" ? withoutWords(shape) : shape));
  return { frame: context.camera.frame, shapes };
}

/**
 * @param {string} theme
 * @returns {Promise<import("esbuild").OnLoadResult>}
 */
export async function thumbnails(theme) {
  const palette = theme === "dark" ? DARK : LIGHT;
  const scenes = await Promise.all(verbs.tasks.map(async ({ id }) => [id, await sceneOf(id, palette)]));
  return {
    contents: `export default ${asSource({ size: SIZE, paper: palette.paper, scenes: Object.fromEntries(scenes) })};`,
  };
}
