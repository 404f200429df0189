// The parts that the replay and the puzzles' own pages share. They run in a browser only.

export { bindCommands, type Command } from "./commands.ts";
export { byId, create, mount, setText } from "./dom.ts";
export { type Drag, watchGestures } from "./gestures.ts";
export { MoveList } from "./move-list.ts";
export { followTheme } from "./theme.ts";
export { Transport } from "./transport.ts";
export { View } from "./view.ts";
