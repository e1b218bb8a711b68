/** Files and text that are dropped or pasted anywhere on the page. */

/** More than this is of no use in a text box. */
const MOST_EDITABLE_BYTES = 100_000;
/** The first bytes of PNG, JPEG, GIF and WebP, for a picture whose name does not say what it is. */
const SIGNATURES = /^(89504e47|ffd8ff|474946383[79]61|52494646)/;

/** @param {(file: Blob) => void} onFile */
export function watchArrivals(onFile) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    // Cells copied from a spreadsheet come as text and as a picture of them. The text is the exact one.
    const words = data?.getData("text/plain") ?? "";
    const file = words.includes("\t") ? undefined : data?.files[0];
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input.input");
    if (!file && (isTyping || !words.trim())) return;
    event.preventDefault();
    onFile(file ?? new Blob([words]));
  }

  const { classList } = document.body;
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    take(event, event.dataTransfer);
  });
}

/** @param {Blob} file */
export async function isPicture(file) {
  const head = new Uint8Array(
    await file
      .slice(0, 6)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
  const hex = Array.from(head, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return file.type.startsWith("image/") || SIGNATURES.test(hex);
}

/**
 * A file's text, where a person could edit it. Garbled text is not offered: kinds would merge in it.
 * @param {Blob} file
 * @param {string} [encoding]
 */
export async function readableText(file, encoding = "utf-8") {
  if (file.size > MOST_EDITABLE_BYTES) return "";
  try {
    const content = new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer());
    return content.includes("\0") ? "" : content;
  } catch {
    return "";
  }
}
