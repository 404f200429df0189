import { expect, test } from "vitest";
import { errorPageKind } from "./error-pages.ts";

test.each([
  "<!-- proxy -->\n<html>",
  "\ufeff\n<HEAD><title>Sign in",
  '<?xml version="1.0"?><!DOCTYPE html>',
  "<p>Blocked</p>",
  "Warning: no cache\n<b>Sorry</b><br></body>",
  "500 Internal Server Error",
  "HTTP/1.1 502 Bad Gateway\r\n\r\nmore",
  "Error 403: Forbidden by policy",
  "Service Unavailable\n",
  "Forbidden\n",
  '{"error":"rate limited"}',
])("%j is no input", (body) => {
  expect(errorPageKind(body)).toBeDefined();
});

test.each([
  "<x=-3, y=1, z=8>\n<x=4, y=0, z=2>",
  "<<>><>>><",
  "<^v>v<^",
  "<{([<>])}>",
  "{<!!a,e>},{<o>}}",
  "/-<-\\\n|   v\n\\-</v>",
  '{"a":[1,{"c":"red"}]}',
  "500\n404\n",
  "404 players; last marble is worth 500 points",
  "gone\nlocked\n",
])("%j may be an input", (body) => {
  expect(errorPageKind(body)).toBeUndefined();
});
