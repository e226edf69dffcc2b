// What can go wrong with a Host that lives in the browser, for it to throw.

import { failure } from "./engine.js";
import { t } from "./words.js";

export const troubles = {
  storageFull: () =>
    failure(
      t("This browser has no room left to save your work"),
      t("Your book is still in this page. Download a copy, or free some space."),
    ),
  noStorage: () =>
    failure(
      t("This browser does not let mazebook save here"),
      t("Your book is still in this page. Download a copy before you close it."),
    ),
  engineStopped: () => failure(t("The work stopped before it was done"), t("Your book is safe. Try again.")),
  tooLittleMemory: () =>
    failure(
      t("This device has too little memory for that"),
      t("Your book is safe. Try fewer pages or smaller pictures."),
    ),
  notDownloaded: () =>
    failure(
      t("Part of mazebook could not be downloaded"),
      t("Your book is safe. Check the connection, and reload the page."),
    ),
};
