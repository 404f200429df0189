export { conformance } from "./conformance.ts";
export { parseText, solveText, testContext } from "./direct.ts";
