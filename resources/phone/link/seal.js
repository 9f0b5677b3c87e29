// Seals a request and opens its answer. The other end is gamehub/phones/http/seal.py.

/** @import { AnswerHead, RequestHead } from "../types.js" */
import { kept } from "../kit/state.js";

const KEY_BYTES = 32, NONCE_BYTES = 24, SMALLEST = 1024, SPACE = 32;

/** The library is a script of its own in index.html, and may have been lost on its way. */
export function library() {
  return /** @type {import("tweetnacl")} */ (Reflect.get(self, "nacl"));
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This phone's secret key, which is who it is. It never leaves the phone. */
const secret = kept.get("key", Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES))));
kept.set("key", secret);

/** Filled with spaces up to a power of two, so that its size tells little. @param {string} text */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  let size = SMALLEST;
  while (size < bytes.length) size *= 2;
  const whole = new Uint8Array(size).fill(SPACE);
  whole.set(bytes);
  return whole;
}

/** Does the key exchange. @param {Uint8Array} laptopKey */
export function sealerFor(laptopKey) {
  const { box, randomBytes } = library();
  const own = box.keyPair.fromSecretKey(Uint8Array.from(secret));
  const shared = box.before(laptopKey, own.secretKey);

  /** @param {RequestHead} head @param {string} body */
  return function seal(head, body) {
    const nonce = randomBytes(NONCE_BYTES);
    const boxed = box.after(padded(`${JSON.stringify(head)}\n${body}`), nonce, shared);
    const bytes = new Uint8Array(KEY_BYTES + NONCE_BYTES + boxed.length);
    bytes.set(own.publicKey);
    bytes.set(nonce, KEY_BYTES);
    bytes.set(boxed, KEY_BYTES + NONCE_BYTES);

    /** Null unless it is the laptop's answer to this very request. @param {Uint8Array} answer */
    function open(answer) {
      const opened = box.open.after(
        answer.subarray(NONCE_BYTES),
        answer.subarray(0, NONCE_BYTES),
        shared,
      );
      if (!opened) return null;
      const [line, body] = new TextDecoder().decode(opened).split("\n");
      /** @type {AnswerHead} */
      const head = JSON.parse(line);
      return head.to === hex(nonce) ? { ...head, body: body.trim() } : null;
    }
    return { bytes, open };
  };
}
