// Finds out which package manager the user works with. The detector is loaded on demand, since `solve` seldom needs it.
import type { Home } from "./home.ts";

const SUPPORTED = ["npm", "pnpm", "yarn", "bun"] as const;
export type PackageManager = (typeof SUPPORTED)[number];

const detector = (): typeof import("package-manager-detector/detect") => require("package-manager-detector/detect");

/** The manager that the nearest lockfile or package.json names. Without one, it is the manager that ran us, or else npm. */
export async function packageManagerOf({ root }: Home): Promise<PackageManager> {
  return supported((await detector().detect({ cwd: root }))?.name) ?? runningPackageManager() ?? "npm";
}

/** The manager that started this command, if one did. */
export function runningPackageManager(): PackageManager | undefined {
  return supported(detector().getUserAgent()?.split("@")[0]);
}

function supported(name: string | undefined): PackageManager | undefined {
  return SUPPORTED.find((each) => each === name);
}
