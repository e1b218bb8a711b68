/** The dialog in which a player makes a tile set from their own pictures. */

import { call } from "../backend/index.js";
import { button, iconButton, openDialog } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, text } from "../ui/i18n.js";
import { errorText } from "../ui/messages.js";
import { toast } from "../ui/notify.js";
import { changeSettings } from "../ui/settings.js";
import { Cropper } from "./cropper.js";

/** @import { OwnFace, OwnFaces } from "../backend/wire.js" */
/** @import { Child } from "../ui/dom.js" */

const MOST_MEGABYTES = 40;
/** @type {File[]} chosen and not dealt with yet. If the dialog closes, they wait for its next opening */
const waiting = [];

/** @returns {Promise<boolean>} */
export const hasNoOwnFaces = () =>
  call("list_own_faces", {}).then(
    ({ faces }) => faces.length === 0,
    () => false,
  );

export function openOwnFaces() {
  const page = h("div", { class: "stack" });
  const problems = h("div", { class: "problem", role: "alert" });
  const chooser = h("input", { type: "file", id: "own-files", accept: "image/*", multiple: true, hidden: true });
  const buttons = h("div", { class: "row" });
  const dialog = openDialog("own", [page, h("div", { class: "own-pictures-foot" }, problems, buttons), chooser]);
  dialog.addEventListener("close", () => waiting.length > 0 && toast(t("own.waiting", { pictures: waiting.length })));
  /** @type {OwnFaces} */
  let pictures = { faces: [], most: 0 };
  /** @type {string[]} pictures that Undo brings back, the last removed last */
  const removed = [];

  /** @param {string} problem */
  const tell = (problem) => problems.prepend(h("p", {}, problem));

  /**
   * @param {Promise<OwnFaces>} request
   * @returns {Promise<boolean>} whether it was carried out
   */
  async function change(request) {
    try {
      pictures = await request;
      changeSettings({ own_faces_changed: Date.now() });
      return true;
    } catch (error) {
      tell(errorText(error));
      return false;
    }
  }

  /** @param {string} image */
  const add = (image) => change(call("add_own_face", { body: { image } }));

  /** @param {OwnFace} face */
  async function remove({ id, image }) {
    if (!removed.includes(image)) removed.push(image);
    await change(call("remove_own_face", { face_id: id }));
    showPictures();
  }

  async function undo() {
    const image = removed.pop();
    if (image && !(await add(image))) removed.push(image);
    showPictures();
  }

  /**
   * @param {Child[]} content
   * @param {Child[]} actions
   */
  function show(content, ...actions) {
    fill(page, ...content);
    fill(buttons, ...actions);
    dialog.querySelector("h2")?.focus();
  }

  function showPictures() {
    const { faces, most } = pictures;
    const items = faces.map((face, index) => {
      const picture = h("img", { src: face.image, alt: t("face.own", { number: index + 1 }) });
      return h(
        "li",
        {},
        picture,
        iconButton("close", "own.remove", () => remove(face)),
      );
    });
    const more = button("own.add", () => chooser.click(), { icon: "plus", primary: true });
    more.disabled = faces.length >= most;
    const back = removed.length > 0 && button("undo", undo, { icon: "undo" });
    const note = h("p", { class: "muted" }, text("own.note", { most }));
    show([note, faces.length > 0 && h("ul", { class: "own-pictures" }, ...items)], more, back);
  }

  /**
   * @param {File} file
   * @returns {Promise<string | undefined>} what the player cut out of it, if anything
   */
  async function crop(file) {
    const { name, size } = file;
    if (size > MOST_MEGABYTES * 2 ** 20) return void tell(t("own.too_large", { name, limit: MOST_MEGABYTES }));
    const picture = h("img", { src: URL.createObjectURL(file) });
    try {
      await picture.decode();
      const cropper = new Cropper(picture);
      return await new Promise((choose) => {
        const use = button("own.use", () => choose(cropper.result()), { primary: true });
        const skip = button("own.skip", () => choose(undefined));
        show([cropper.element], use, skip);
      });
    } catch {
      return void tell(t("own.unreadable", { name }));
    } finally {
      URL.revokeObjectURL(picture.src);
    }
  }

  async function cropWaiting() {
    while (waiting.length > 0 && dialog.open) {
      if (pictures.faces.length >= pictures.most) {
        tell(t("message.faces.full", { limit: pictures.most }));
        waiting.length = 0;
        break;
      }
      const image = await crop(waiting[0]);
      if (!dialog.open) return;
      waiting.shift();
      if (image && (await add(image))) changeSettings({ tile_set: "own" });
    }
    showPictures();
  }

  chooser.addEventListener("change", () => {
    waiting.push(...(chooser.files ?? []));
    chooser.value = "";
    fill(problems);
    cropWaiting();
  });

  call("list_own_faces", {}).then(
    (listed) => {
      pictures = listed;
      cropWaiting();
    },
    (error) => tell(errorText(error)),
  );
}
