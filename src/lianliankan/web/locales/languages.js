/** The catalogues in this folder, by language tag. The first serves a browser that asks for none of them. */
export const LANGUAGES = ["en", "zh-Hans"];
