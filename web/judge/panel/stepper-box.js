export class StepperBox {
  dom = document.createElement("div");
  /** @param {unknown} panel */
  constructor(panel) {
    this.panel = panel;
  }
  update() {}
  destroy() {}
}
