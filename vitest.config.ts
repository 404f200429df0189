import { createRequire } from "node:module";

// Required, because Vite would inline an import and break the module's own `require`.
export default createRequire(import.meta.url)("./packages/runner/bin/vitest.config.cjs");
