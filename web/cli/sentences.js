// The engine's messages in words, for the commands that load no task.
import taskCatalogues from "engine-catalogues:";
import { translator } from "../catalogue/translate.js";
import { catalogue as engineCatalogue } from "../engine/catalogue/index.js";
import { describeMessage } from "../engine/describe.js";
import { catalogue } from "./catalogue/index.js";

/** @import { Language, Message } from "../engine/types.js" */

/** @type {(task: string, message: Message, lang: Language) => string} */
export const describe = (task, message, lang) => describeMessage(taskCatalogues[task], message, lang);

/** @type {typeof describe} */
export const notice = (task, message, lang) =>
  translator(catalogue, lang)("notice", { sentence: describe(task, message, lang) });

/** @param {Language} lang */
export const accepted = (lang) => translator(engineCatalogue, lang)("accepted");
