// A proxy or a failing server can answer with status 200 and a text of its own. Real inputs may begin with `<`, `{`
// or a number, so each test here needs words that no input has.
import { STATUS_CODES } from "node:http";

const CHARACTERS_READ = 4096;
const OPENING_MARKUP = /^<(!--|!doctype\b|\?xml\b|(html|head|body|title|meta|link|script|style|center|div|h1)\b)/;
const CLOSING_TAG = /<\/(p|[a-z][a-z\d]+)>/;
const JSON_ERROR = /^\{\s*"(error|errors|message|status|detail|code)"\s*:/;
/** What may come before the reason, as in `HTTP/1.1 502 Bad Gateway` or `Error 500: Internal Server Error`. */
const STATUS_PREFIX = /^(http\S* )?(error:? )?([45]\d\d[ :-]+)?/;
const REASONS = Object.entries(STATUS_CODES).flatMap(([status, reason = ""]) =>
  Number(status) >= 400 ? reason.toLowerCase() : [],
);

/** What a body is, if it is an error page or text instead of an input. */
export function errorPageKind(body: string): string | undefined {
  const start = body.trimStart().slice(0, CHARACTERS_READ).toLowerCase();
  if (OPENING_MARKUP.test(start) || CLOSING_TAG.test(start)) return "a web page";
  const [firstLine] = start.split("\n");
  const reason = firstLine.replace(STATUS_PREFIX, "").trimEnd();
  const hasStatus = /^\D*(\d\.\d )?[45]\d\d\b/.test(firstLine);
  // Without a status, one word such as "gone" could begin a list of words.
  const isStatusLine = REASONS.some((each) =>
    hasStatus || each.includes(" ") ? reason.startsWith(each) : start.trimEnd() === each,
  );
  return isStatusLine || JSON_ERROR.test(start) ? "a server's error message" : undefined;
}
