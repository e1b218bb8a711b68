// routes.js is made by site/generated.py, from routes.py.

export const ROUTES: Record<import("./contract.js").Operation, [method: string, path: string]>;
