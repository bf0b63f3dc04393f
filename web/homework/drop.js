// Decides what a dropped zip is, and sends a class's programs to Solve.
import { zipEntries } from "../package/zip.js";
import { inboxOf } from "./inbox.js";

/**
 * A zip of the student's own saved work goes to Earlier versions, which also says what is wrong with a damaged one.
 *
 * @param {import("../ui/controller.js").Controller} controller
 * @param {File[]} files a zip, or several files
 */
export async function takeDrop(controller, files) {
  const entries = files.length === 1 ? await zipEntries(files[0]).catch(() => null) : [];
  if (!entries || entries.some(({ path }) => path.endsWith("nio-playground.json")))
    return controller.openFile(files[0]);
  inboxOf(controller.root).set({ files });
  controller.setMode("solve");
}
