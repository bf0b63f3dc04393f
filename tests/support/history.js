/** Opens Earlier versions, and gives its dialog. */
export async function openHistory({ element }) {
  await element.getByRole("button", { name: "Earlier versions" }).first().click();
  const dialog = element.getByRole("dialog", { name: "Earlier versions" });
  await dialog.getByRole("button", { name: "Download all my work" }).waitFor();
  return dialog;
}
