import { conformance } from "@switchback/testing";

conformance(import.meta.url);
