// How a request reaches the engine: over HTTP, to `grundy play`. The static site has its own file of this name.

/** What the page says while requests do not get through. */
export const AWAY = "The server is not answering. Your game is safe: start “grundy play” again, and it carries on.";

/**
 * @param {string} route @param {object} request @param {AbortSignal} [signal]
 * @returns {Promise<object | null>} The engine's answer, which may be a refusal. Null if it gave none.
 */
export async function send(route, request, signal) {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  try {
    const response = await fetch(`api/${route}`, { ...init, signal });
    return response.status < 500 ? await response.json() : null;
  } catch {
    return null;
  }
}
