// A copy of Python's memory soon after it has started, from which the next start is much quicker.
//
// It is a cache, made in the reader's browser. Its hash is in localStorage, which no worker can
// reach, so a reader's own code cannot leave a changed copy for the calculators to start from.

/** @import {Snapshot} from "../shared/types.js" */

import { sha256 } from "./download.js";

/** partials/head-start.html reads this too. */
const NAME = "cardodds-python";
const ENTRY = "/python-memory";
const WORDS_IN_A_BLOCK = 4096;

/**
 * Most of the memory is zeros, and reading them back would be much of a start. So this gives its
 * length in bytes, and then each block that is not empty, after the word at which it starts.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export function withoutZeros(memory) {
  const words = new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  /** @type {BlobPart[]} */
  const parts = [Uint32Array.of(memory.length)];
  for (let at = 0; at < words.length; at += WORDS_IN_A_BLOCK) {
    const block = words.subarray(at, at + WORDS_IN_A_BLOCK);
    if (block.some(Boolean)) parts.push(Uint32Array.of(at), block);
  }
  return new Blob(parts);
}

/** @param {ArrayBuffer} kept */
function withZeros(kept) {
  const parts = new Uint32Array(kept);
  const words = new Uint32Array(parts[0] / 4);
  for (let at = 1; at < parts.length; at += WORDS_IN_A_BLOCK + 1) {
    words.set(parts.subarray(at + 1, at + 1 + WORDS_IN_A_BLOCK), parts[at]);
  }
  return new Uint8Array(words.buffer);
}

/** What the page tells a new worker of the snapshot, if there is one. */
export function snapshotSeal() {
  try {
    return localStorage.getItem(NAME);
  } catch {
    return null; // Storage is turned off.
  }
}

/**
 * The page does this, since a worker may be busy or be stopped.
 * @param {Snapshot} snapshot
 */
export async function keepSnapshot({ runtime, memory }) {
  try {
    const hash = await sha256(new Uint8Array(await memory.arrayBuffer()));
    await (await caches.open(NAME)).put(ENTRY, new Response(memory));
    localStorage.setItem(NAME, `${runtime} ${hash}`);
  } catch {
    // With no room or no storage, the next start is an ordinary one.
  }
}

/**
 * Gives nothing if the snapshot is missing, damaged, or was made with other files.
 * @param {string} runtime
 * @param {string | null} seal
 */
export async function findSnapshot(runtime, seal) {
  if (!seal?.startsWith(`${runtime} `)) return undefined;
  try {
    const found = await caches.match(ENTRY, { cacheName: NAME });
    const kept = new Uint8Array((await found?.arrayBuffer()) ?? []);
    return seal === `${runtime} ${await sha256(kept)}` ? withZeros(kept.buffer) : undefined;
  } catch {
    return undefined;
  }
}
