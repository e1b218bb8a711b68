// Tells of what keeps the page's own scripts from running. It may use nothing that a browser of 2016 lacks.

const BOX =
  "position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;padding:20vh 24px 0;background:#f1eedd;color:#17332e;" +
  "font:18px/1.5 sans-serif;text-align:center";
const CONTROL = "display:block;margin:24px auto;padding:12px 24px;border:0;border-radius:12px;font:inherit;";

function add(parent, tag, properties, style = "") {
  const element = parent.appendChild(Object.assign(document.createElement(tag), properties));
  element.style.cssText = style;
  return element;
}

const addButton = (box, textContent, onclick) =>
  add(box, "button", { textContent, onclick }, `${CONTROL}background:#17705b;color:#fff`);

/** Covers the page with a message, and lets `finish` add what can be done. */
function tell(message, finish) {
  if (!document.body) return addEventListener("DOMContentLoaded", () => tell(message, finish));
  if (document.getElementById("gate")) return;
  const box = add(document.body, "div", { id: "gate" }, BOX);
  box.setAttribute("role", "alert");
  add(box, "p", { textContent: message });
  finish(box);
}

function offerLink(box, words, value) {
  const field = add(box, "input", { value, readOnly: true }, `${CONTROL}width:100%;max-width:30em;background:#fff`);
  field.setAttribute("aria-label", words["failed.link"]);
  addButton(box, words["share.copy"], () => {
    const report = (copied) => (status.textContent = words[copied ? "share.copied" : "share.copy_yourself"]);
    field.focus();
    field.setSelectionRange(0, value.length);
    // The old way first: chat apps often refuse the new one, and by then the press no longer counts.
    const copied = document.execCommand("copy");
    report(copied);
    if (copied) return;
    navigator.clipboard?.writeText(value).then(
      () => report(true),
      () => {},
    );
  });
  const status = add(box, "p", {});
}

/** Gives whether this browser can run the game. `app` is the address of the page's own files. */
export function guard(words, app) {
  // DecompressionStream came with iOS 16.4, animation-composition with Chrome 112, and Segmenter with Firefox 125.
  const hasAll = window.WebAssembly && window.Worker && window.DecompressionStream && window.Intl?.Segmenter;
  if (!hasAll || !CSS.supports("animation-composition", "add")) {
    const link = location.href;
    tell(words["failed.too_old"], (box) => offerLink(box, words, link));
    return false;
  }
  const fail = () => tell(words["failed.download"], (box) => addButton(box, words.reload, () => location.reload()));
  const isOurs = ({ type, src, rel, href }) =>
    (type === "module" ? src : rel === "stylesheet" ? href : "").startsWith(app);
  addEventListener("error", ({ target }) => isOurs(target) && fail(), true);
  addEventListener("lianliankan:failed", fail);
  return true;
}
