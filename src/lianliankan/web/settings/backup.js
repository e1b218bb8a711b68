/** The part of Settings that carries games and records to another browser, as one file. */

import { call } from "../backend/index.js";
import { button } from "../ui/controls.js";
import { download, fill, h } from "../ui/dom.js";
import { list, t, text, worded } from "../ui/i18n.js";
import { Latest } from "../ui/latest.js";
import { errorText } from "../ui/messages.js";
import { loadSettings } from "../ui/settings.js";

/** Fires "imported" once a file's games or scores are in. */
export const backups = new EventTarget();

export function backupField() {
  const status = h("div", { class: "stack tight", role: "status" });
  const chooser = h("input", { type: "file", id: "backup-file", accept: ".json,application/json", hidden: true });
  const asking = new Latest();

  /** @param {unknown} error */
  function refuse(error) {
    const reason = worded(() => errorText(error));
    fill(status, h("p", { class: "problem" }, reason));
  }

  async function save() {
    const { name, text } = await asking.ask(() => call("export_data", {}));
    download(name, text);
    fill(status);
  }

  /**
   * @param {Blob} body
   * @param {"ask" | "keep" | "replace"} on_clash
   */
  async function merge(body, on_clash) {
    fill(status, h("p", { class: "muted" }, text("backup.reading")));
    const { games, scores, clashes } = await asking.ask(() => call("import_data", { body, on_clash }));
    if (clashes.length > 0) {
      const question = () =>
        t("backup.clash", { games: list([...new Set(clashes.map(({ mode }) => t(`mode.${mode}`)))]) });
      const keep = button("backup.keep", () => merge(body, "keep").catch(refuse));
      const replace = button("backup.replace", () => merge(body, "replace").catch(refuse));
      fill(status, h("p", {}, worded(question)), h("div", { class: "row" }, keep, replace));
    } else {
      fill(status, h("p", {}, text("backup.done", { games, scores })));
      await loadSettings();
      if (games + scores > 0) backups.dispatchEvent(new Event("imported"));
    }
    status.scrollIntoView({ block: "nearest" });
  }

  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) merge(file, "ask").catch(refuse);
    chooser.value = "";
  });
  const buttons = [
    button("backup.export", () => save().catch(refuse), { icon: "download" }),
    button("backup.import", () => chooser.click(), { icon: "share" }),
  ];
  const note = h("p", { class: "muted" }, text("backup.note"));
  const content = h("div", { class: "stack tight" }, note, h("div", { class: "row" }, ...buttons), status, chooser);
  return h("fieldset", { class: "field" }, h("legend", {}, text("backup")), content);
}
