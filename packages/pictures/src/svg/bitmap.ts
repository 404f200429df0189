import { crc32, deflateSync } from "node:zlib";
import { packSolid } from "../scene/packed.ts";
import type { Scene } from "../scene/scene.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const ONE_BIT_PALETTE = [1, 3, 0, 0, 0];
const NO_FILTER = Buffer.of(0);

/** A PNG with a pixel for each cell: clear for floor, and for solid a translucent grey that suits both themes. */
export function solidAsPng(scene: Scene): Buffer {
  const bits = packSolid(scene);
  const stride = bits.length / scene.height;
  const rows = Array.from({ length: scene.height }, (_, y) => [NO_FILTER, bits.subarray(y * stride, (y + 1) * stride)]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(scene.width), word(scene.height), Buffer.from(ONE_BIT_PALETTE)])),
    chunk("PLTE", Buffer.of(0, 0, 0, 117, 135, 154)),
    chunk("tRNS", Buffer.of(0, 140)),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    chunk("IEND", Buffer.of()),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
