import { readmeExamples } from "../../testing/src/readme.ts";

readmeExamples(import.meta.url);
