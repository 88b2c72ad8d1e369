// The link to a table on a phone, and what this browser keeps of it (docs/friends.md).
import { fromBase64, toBase64 } from "./base64.js";
import { readStored, writeStored } from "./local-storage.js";

/** @import { Invitation } from "../types.js" */

const SECRET_BYTES = 16;
const KEY_LETTERS = 108; // the secret and a P-256 public key
const CHECK_DIGITS = 6;
const CHECK_PRIME = 999_983;

/** @param {string} code @returns {Invitation | undefined} */
export const invitationTo = (code) => readStored("invitations")[code];

/** Whether the table is on this device, and open to guests. @param {string} code */
export const isHostOf = (code) => Boolean(invitationTo(code)?.privateKey);

/** Whether the table is on somebody else's phone. @param {string} code */
export const isGuestAt = (code) => Boolean(invitationTo(code)) && !isHostOf(code);

/** @param {string} code @param {Invitation} invitation */
function save(code, invitation) {
  writeStored("invitations", { ...readStored("invitations"), [code]: invitation });
}

/** Makes the keys with which guests reach a table on this device.
 * @param {string} code @param {string} host the name of this device's owner */
export async function openToGuests(code, host) {
  const curve = { name: "ECDH", namedCurve: "P-256" };
  const pair = await crypto.subtle.generateKey(curve, true, ["deriveBits"]);
  const publicKey = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const secret = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const privateKey = await crypto.subtle.exportKey("jwk", pair.privateKey);
  save(code, { host, key: toBase64(Uint8Array.of(...secret, ...publicKey)), privateKey });
}

/** @param {Invitation} invitation */
export function keysOf({ key }) {
  const bytes = fromBase64(key);
  return { secret: bytes.slice(0, SECRET_BYTES), publicKey: bytes.slice(SECRET_BYTES) };
}

/** Notes the name that the table's host goes by now. @param {string} code @param {string} host */
export function renameHost(code, host) {
  const invitation = invitationTo(code);
  if (invitation && invitation.host !== host) save(code, { ...invitation, host });
}

/** Returns digits that change if any one letter of the text does. @param {string} text */
function checkDigits(text) {
  const sum = [...text].reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % CHECK_PRIME, 0);
  return String(sum).padStart(CHECK_DIGITS, "0");
}

/**
 * Returns the end of a link to a table, from the # on. With a token it is a private link.
 * It ends in digits, since chat apps leave a last - or _ out of a link.
 * @param {string} code @param {string} [token]
 */
export function hashOfTable(code, token) {
  const invitation = invitationTo(code);
  if (!invitation) return token ? `#seat/${code}/${token}` : `#${code}`;
  const host = toBase64(new TextEncoder().encode(invitation.host));
  const text = [code, host, token, invitation.key].filter(Boolean).join("/");
  return `#join/${text}${checkDigits(text)}`;
}

/**
 * Keeps the invitation that a link holds, and returns any token in it, or else what is wrong.
 * @param {string} code @param {string[]} parts what follows the code
 * @returns {{token?: string, problem?: "cut" | "mistyped" | "taken"}}
 */
export function acceptInvitation(code, parts) {
  const last = parts.at(-1) ?? "";
  if (parts.length < 2 || last.length < KEY_LETTERS + CHECK_DIGITS) return { problem: "cut" };
  const key = last.slice(0, KEY_LETTERS);
  const text = [code, ...parts.slice(0, -1), key].join("/");
  if (!last.startsWith(checkDigits(text), KEY_LETTERS)) return { problem: "mistyped" };

  // A seat's token goes to whoever has the key. So a code that is in use never gets another key.
  const known = invitationTo(code);
  if (known ? known.key !== key : code in readStored("tokens")) return { problem: "taken" };
  try {
    if (!code.startsWith("U")) return { problem: "mistyped" }; // only a device's codes do
    if (!known) save(code, { host: new TextDecoder().decode(fromBase64(parts[0])), key });
  } catch {
    return { problem: "mistyped" };
  }
  return { token: parts.length > 2 ? parts[1] : undefined };
}
