// A link to the page: its address or nothing, then `#v=1` and more fields as in a query string. The command reads its
// position and its rules. The other fields are the page's alone.

import { ParseError } from "@switchback/puzzle";

export const LINK_VERSION = "1";

export function looksLikeLink(text: string): boolean {
  return /^\s*([a-z]+:[^\s#]*)?#v=\d+&/.test(text);
}

/** The fields of a link whose version is known. It has a position. */
export function linkFields(link: string): URLSearchParams {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1).trim());
  const version = fields.get("v");
  if (version === null) throw linkFault("it has no format version");
  if (version !== LINK_VERSION) {
    throw linkFault(`it has format version ${version}, and this release reads only version ${LINK_VERSION}`);
  }
  if (!fields.get("position")) throw linkFault("it is cut off before its position");
  return fields;
}

export function linkFault(cause: string): ParseError {
  return new ParseError(`the link cannot be read: ${cause}`, { line: 1 });
}
