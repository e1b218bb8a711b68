/**
 * Writes the page's types of requests and answers from the OpenAPI description. Run it with `npm run types`.
 *
 * openapi-typescript needs the library of TypeScript 5, so that is installed beside the TypeScript 7 that checks.
 */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const python = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const description = JSON.parse(execFileSync(python, ["-m", "lianliankan.server.openapi"], { encoding: "utf-8" }));
const types = await openapiTS(description, {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  // A request may leave out a field that has a default.
  defaultNonNullable: false,
  transform: ({ format }) => (format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined),
});
writeFileSync("src/lianliankan/web/backend/wire.d.ts", astToString(types));
