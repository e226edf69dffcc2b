// The host of `mazebook studio`: the engine is the server that sent the page.

import { failure } from "./engine.js";
import { t } from "./words.js";

const tryAgain = 503;

/** @type {import("./engine.js").Host} */
export const serverHost = {
  async ask(route, body, parameters, { signal }) {
    const query = new URLSearchParams(parameters);
    const request = {
      method: "POST",
      headers: { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
    };
    for (;;) {
      const response = await fetch(`api/${route}?${query}`, request).catch(() => {
        signal?.throwIfAborted();
        throw failure(
          t("The studio did not answer"),
          t("Check that it is still running, in the window where you started it. Your edits stay in this page."),
        );
      });
      if (response.status !== tryAgain) return response;
      await new Promise((resolve) => setTimeout(resolve, 150 + 200 * Math.random()));
      query.set("again", "true");
    }
  },
};
