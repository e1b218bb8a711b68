/** Brings an element in line with what it should show, and leaves alone what is right already. */

/** @import { Child } from "./dom.js" */

/**
 * Elements that stay keep the focus, and any press that is half made. One with another `data-key` is made anew.
 * @param {Element} parent
 * @param {Child[]} children freshly built
 * @returns {boolean} whether any child was made anew
 */
export function render(parent, ...children) {
  const wanted = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  let isNew = false;
  for (const [index, child] of wanted.entries()) {
    const [node, old] = [typeof child === "string" ? new Text(child) : child, parent.childNodes[index]];
    if (old && old.nodeName === node.nodeName && keyOf(old) === keyOf(node)) patch(old, node);
    else {
      if (old) old.replaceWith(node);
      else parent.append(node);
      isNew = true;
    }
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  return isNew;
}

/** @type {WeakMap<Element, string>} */
const factsShown = new WeakMap();

/**
 * For what seldom changes, so that a move does not wait for it to be built again.
 * @param {Element} parent
 * @param {unknown} facts all that the children depend on, beside the language
 * @param {() => Child[]} build
 */
export function renderOnChange(parent, facts, build) {
  const now = JSON.stringify([facts, document.documentElement.lang]);
  if (factsShown.get(parent) !== now) render(parent, ...build());
  factsShown.set(parent, now);
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Node} old
 * @param {Node} node
 */
function patch(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  const [kept, fresh] = /** @type {HTMLElement[]} */ ([old, node]);
  for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (kept.getAttribute(name) === value) continue;
    // The security policy refuses a style that is set as an attribute.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  Object.assign(kept, { onclick: fresh.onclick, onkeydown: fresh.onkeydown });
  render(kept, ...fresh.childNodes);
}
