/** All that the Learn screen shows. Any change goes through `update`. */

import { watchState } from "../../ui/state.js";
import { BOARD } from "./examples.js";

/** @import { Explained } from "../../backend/wire.js" */
/** @import { Cell } from "../../board/cells.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Draft } from "../../editor/draft.js" */
/** @import { Example } from "./examples.js" */
/** @import { Scene } from "./scenes.js" */

/** @typedef {{draft: Draft, picked: Cell[], example?: Example}} Setup it is an example until the reader changes it */

export const state = {
  setup: /** @type {Setup} */ ({ draft: BOARD, picked: [] }),
  /** What was on show before each example, edit and change of rules. */
  earlier: /** @type {Setup[]} */ ([]),
  faces: /** @type {Faces} */ (new Map()),
  /** Of the two picked tiles, once the engine has given it. */
  explanation: /** @type {Explained | undefined} */ (undefined),
  error: /** @type {unknown} */ (undefined),
  scenes: /** @type {Scene[]} */ ([]),
  sceneIndex: 0,
  isPlaying: false,
};

export const { update, renderWith } = watchState(state);

export const currentScene = () => state.scenes.at(state.sceneIndex);
