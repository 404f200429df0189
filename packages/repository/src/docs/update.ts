import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../checkout.ts";
import { generatedFiles } from "./generated.ts";

for (const [path, text] of Object.entries(await generatedFiles())) writeFileSync(join(root, path), text);
