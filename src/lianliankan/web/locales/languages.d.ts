// languages.js is made by site/generated.py, from the files in this folder.

/** The catalogues, by language tag. The first serves a browser that asks for none of them. */
export const LANGUAGES: string[];
