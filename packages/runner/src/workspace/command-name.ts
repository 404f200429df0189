// Spells a command as the user would type it, for the hints in messages.
import { type Home, programName } from "./home.ts";
import { type PackageManager, runningPackageManager } from "./package-manager.ts";
import { manifestIn } from "./settings.ts";

/**
 * Returns, for example, `npm run solve --` or `switchback solve`. Unless a package manager is given, the hint uses the
 * one that started this command, and names the program itself if none did.
 */
export function commandName(home: Home, subcommand: string, manager?: PackageManager): string {
  if (home.kind === "workspace") return `pnpm ${subcommand}`;
  const hasScript = manifestIn(home.root).scripts?.[subcommand] === `switchback ${subcommand}`;
  const runner = hasScript ? (manager ?? runningPackageManager()) : undefined;
  if (!runner) return `${programName(home)} ${subcommand}`;
  if (runner === "npm") return `npm run ${subcommand} --`;
  return runner === "bun" ? `bun run ${subcommand}` : `${runner} ${subcommand}`;
}
