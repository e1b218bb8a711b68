import { readFileSync } from "node:fs";

/** What cases.py made. test_page_logic.py names the file. */
export const CASES = JSON.parse(readFileSync(process.env.CASES, "utf-8"));
