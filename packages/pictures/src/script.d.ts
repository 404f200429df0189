/** The text of an entry point, bundled for the browser. */
declare module "*?script" {
  const script: string;
  export default script;
}

/** The text of a style sheet or of HTML, within a script for the browser. */
declare module "*?raw" {
  const text: string;
  export default text;
}
