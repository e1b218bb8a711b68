/** Where a site keeps things. Several sites may share an origin, so each has storage of its own. */

import { BUILD } from "./build.js";

/** This version's files. */
export const APP = new URL("../../", import.meta.url);
export const HOME = new URL("../", APP);
export const RUNTIME = new URL(BUILD.runtime, HOME);
/** The name of the site's database, and of its cache. */
export const STORE = `lianliankan:${HOME.pathname}`;
