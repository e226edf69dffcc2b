// The English of every layer whose messages reach the studio, as one catalogue.

import art from "../../../messages/en/art.txt";
import base from "../../../messages/en/base.txt";
import book from "../../../messages/en/book.txt";
import input from "../../../messages/en/input.txt";
import inspect from "../../../messages/en/inspect.txt";
import layout from "../../../messages/en/layout.txt";
import maze from "../../../messages/en/maze.txt";
import printing from "../../../messages/en/printing.txt";
import publish from "../../../messages/en/publish.txt";
import puzzle from "../../../messages/en/puzzle.txt";
import render from "../../../messages/en/render.txt";
import spec from "../../../messages/en/spec.txt";
import studio from "../../../messages/en/studio.txt";

export default [
  art,
  base,
  book,
  input,
  inspect,
  layout,
  maze,
  printing,
  publish,
  puzzle,
  render,
  spec,
  studio,
].join("\n");
