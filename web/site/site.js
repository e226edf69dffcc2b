// The studio on a web site. All but index.html lies in a folder that is named for its contents, so no page can ever
// use a file of another version.
import { mount } from "../../src/studio/web/app.js";
import { createHost } from "./host.js";

const urlOf = (/** @type {string} */ name) => new URL(`files/${name}.bin`, import.meta.url).href;

const host = createHost({
  names: ENGINE_FILES,
  licences: new URL("../licences/NOTICES.txt", import.meta.url).href,
  async read(name) {
    const response = await fetch(urlOf(name));
    if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
    return response.blob();
  },
  // A site that is not secure has no caches. Not every browser shows a Worker's synchronous request to a service worker.
  locate: async (name) => (await globalThis.caches?.match(urlOf(name)))?.blob() ?? urlOf(name),
});

// The service worker downloads every font and picture, so it waits until the engine has come.
const keepForOffline = () => navigator.serviceWorker?.register("service-worker.js").catch(() => {});
mount(document.body, {
  ...host,
  ask: (route, ...rest) => host.ask(route, ...rest).finally(() => route === "open" && setTimeout(keepForOffline, 2000)),
});
