import { headingText, reindeer, reindeerMaze } from "./workloads.ts";

const maze = reindeerMaze();

export default {
  title: "A reindeer through a 141×141 maze, as { cell, dir }",
  contenders: [
    { name: "string-key", idea: "With a string for a key.", prepare: () => () => reindeer(maze, headingText) },
    { name: "by-value", idea: "With no key.", prepare: () => () => reindeer(maze, undefined) },
  ],
};
