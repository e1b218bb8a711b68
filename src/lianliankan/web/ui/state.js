/**
 * The one way to change a screen's state. Its render follows once after any run of changes, before the browser paints.
 * @template {object} State
 * @param {State} state
 */
export function watchState(state) {
  let render = () => {};
  let isDue = false;
  return {
    /** @param {Partial<State>} [changes] */
    update(changes) {
      Object.assign(state, changes);
      if (isDue) return;
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        render();
      });
    },
    /** @param {() => void} renderer */
    renderWith(renderer) {
      render = renderer;
    },
  };
}
