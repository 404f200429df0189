// Reads within the size limit. A pipe has no size to check beforehand, so bytes are counted as they come.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { causeOf, Failure, Status } from "../failure.ts";
import { MAX_FILE_MIB, MIB } from "../limits.ts";
import { protect } from "./gate.ts";

const CHUNK_BYTES = 64 * 1024;

export function readBytes(path: string, label: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    checkSize(fstatSync(descriptor).size, label);
    const chunks: Buffer[] = [];
    for (let total = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
      checkSize(total, label);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`${label}: ${causeOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export async function readStandardInput(label: string): Promise<Buffer> {
  // Standard input may be a redirected file.
  protect("/dev/stdin");
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin.readable ? process.stdin : []) {
    chunks.push(chunk);
    total += chunk.length;
    checkSize(total, label);
  }
  return Buffer.concat(chunks);
}

function checkSize(bytes: number, label: string): void {
  if (bytes <= MAX_FILE_MIB * MIB) return;
  throw new Failure(`${label}: the file is over the size limit of ${MAX_FILE_MIB} MiB; split it up`, Status.limit);
}
