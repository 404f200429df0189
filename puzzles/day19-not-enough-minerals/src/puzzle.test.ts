import { conformance, parseText } from "@switchback/testing";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true, samples: 4 });

test.each([["Blueprint 1:\nEach ore robot costs many ore.", 2, "Each ore robot costs # ore"]])(
  "%j is refused at line %i",
  (text, line, cause) => {
    expect(() => parseText(puzzle, text)).toThrow(
      expect.objectContaining({ line, message: expect.stringContaining(cause) }),
    );
  },
);
