/** The text of an entry point, bundled for the browser. */
declare module "*?script" {
  const script: string;
  export default script;
}
