// What the dialogs have in common.

/** @param {Element | undefined} element */
export const openAsModal = (element) =>
  queueMicrotask(
    () => element instanceof HTMLDialogElement && element.isConnected && !element.open && element.showModal(),
  );

/** @param {{ target: Element }} event */
export const closeDialog = ({ target }) => target.closest("dialog")?.close();

/** @param {{ target: HTMLInputElement | HTMLTextAreaElement }} event */
export const selectAll = ({ target }) => target.select();

/**
 * @param {(file: File) => void} open
 * @param {string} [accept]
 */
export function chooseFile(open, accept = "") {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.onchange = () => picker.files?.[0] && open(picker.files[0]);
  picker.click();
}
