// This build has no workers in it, and so needs no permission.
import { gzipSync, unzlibSync } from "fflate/browser";
import type { Zlib } from "../kinds/formats.ts";

export const ZLIB: Zlib = {
  inflate: (packed, length) => unzlibSync(packed, { out: new Uint8Array(length) }),
  // The library shows its CRC-32 only in the trailer of a gzip stream.
  crc32: (bytes) => new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true),
};
