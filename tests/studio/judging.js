// What a downloaded PDF holds.

import { execFileSync } from "node:child_process";

export const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

export const pagesOf = (pdf) => textOf(pdf).split("\f").slice(0, -1);

/** The mazes of the book that the user has, as the command line's manifest records them. */
export async function mazesOf(user) {
  await user.save();
  user.folder.run("build", "book.json", "-o", "built.pdf");
  return user.folder.json("built.manifest.json").mazes;
}

export const digestsOf = async (user) => (await mazesOf(user)).map(({ digest }) => digest);
