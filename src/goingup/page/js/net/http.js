// Fetching over a network that may fail without a word. All requests to a host come here.
import { Refusal, unreachable } from "./refusal.js";

const PATIENCE_MS = 15_000;

/**
 * Fetches, and gives up when nothing has arrived for `patience` milliseconds. The response is
 * complete, unless it is `streamed`. A failure of the network is a Refusal, in a stream too.
 * @param {string | URL} address
 * @param {RequestInit & {patience?: number, streamed?: boolean}} [options]
 */
export async function fetchInTime(address, { patience = PATIENCE_MS, streamed, ...options } = {}) {
  const stop = new AbortController();
  options.signal?.addEventListener("abort", () => stop.abort());
  if (options.signal?.aborted) stop.abort();

  /** @template Result @param {Promise<Result>} step */
  async function inTime(step) {
    const timer = setTimeout(() => stop.abort(), patience);
    try {
      return await step;
    } catch {
      throw new Refusal(unreachable());
    } finally {
      clearTimeout(timer);
    }
  }

  const response = await inTime(fetch(address, { ...options, signal: stop.signal }));
  if (!response.body || response.status === 204) return response;
  const reader = response.body.getReader();
  const nextPiece = async () => (await inTime(reader.read())).value;

  if (streamed) {
    const stream = new ReadableStream({
      async pull(controller) {
        const piece = await nextPiece();
        if (piece) controller.enqueue(piece);
        else controller.close();
      },
    });
    return new Response(stream, response);
  }
  const pieces = [];
  for (let piece = await nextPiece(); piece; piece = await nextPiece()) pieces.push(piece);
  return new Response(new Blob(pieces), response);
}
