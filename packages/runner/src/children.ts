const killers = new Set<() => void>();

/** Makes sure that a child process does not outlive this one. Returns a function to call once it has ended. */
export function killOnExit(kill: () => void): () => void {
  if (!process.listeners("exit").includes(killAll)) process.on("exit", killAll);
  killers.add(kill);
  return () => killers.delete(kill);
}

function killAll(): void {
  for (const kill of killers) kill();
}
