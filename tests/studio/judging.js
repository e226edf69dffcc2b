// What a downloaded PDF holds.

import { execFileSync } from "node:child_process";
import fs from "node:fs";

export const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

export const pagesOf = (pdf) => textOf(pdf).split("\f").slice(0, -1);

/**
 * The server gives the command line's very bytes. The site has other builds of the libraries, so a PDF of its own must
 * have the same pixels, and a picture is decoded before it is compared.
 */
export function isSameFile(bytes, file) {
  const expected = fs.readFileSync(file);
  if (bytes.equals(expected) || !process.env.MAZEBOOK_SITE) return bytes.equals(expected);
  const [program, ...words] = file.endsWith(".pdf") ? ["pdftoppm", "-r", "30", "-"] : ["convert", "-", "-resize", "300", "ppm:-"];
  const [one, other] = [bytes, expected].map((input) => execFileSync(program, words, { input, maxBuffer: 2 ** 30 }));
  return one.length === other.length && one.every((value, i) => Math.abs(value - other[i]) <= 48);
}

/** The mazes of the book that the user has, as the command line's manifest records them. */
export async function mazesOf(user) {
  await user.save();
  user.folder.run("build", "book.json", "-o", "built.pdf");
  return user.folder.json("built.manifest.json").mazes;
}

export const digestsOf = async (user) => (await mazesOf(user)).map(({ digest }) => digest);
