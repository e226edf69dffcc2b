// Pictures that the engine draws. They come as bytes, and never by an address.

import { html } from "htm/preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { useAnswer, useInView, useStudio } from "./hooks.js";
import { Messages } from "./message.js";

/** @param {{blob: Blob, alt?: string}} props */
export function Picture({ blob, alt = "" }) {
  const address = useMemo(() => URL.createObjectURL(blob), [blob]);
  const [loaded, setLoaded] = useState("");
  useLayoutEffect(() => () => URL.revokeObjectURL(address), [address]);
  const done = () => setLoaded(address);
  return html`
    <img src=${address} alt=${alt} draggable=${false} aria-busy=${loaded !== address} onLoad=${done} onError=${done} />
  `;
}

/**
 * A small picture, drawn when it first comes into view, and again when what it is `of` changes.
 * @param {{draw: (signal: AbortSignal) => Promise<Blob>, of?: unknown, explains?: boolean}} props
 */
export function Thumbnail({ draw, of, explains }) {
  const { engine } = useStudio();
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const drawn = useRef(/** @type {unknown} */ (ref));
  const inView = useInView(ref);
  const { value, problems, busy } = useAnswer(
    (signal) => {
      if (!inView || drawn.current === of) return undefined;
      return engine.inTurn(() => draw(signal)).finally(() => signal.aborted || (drawn.current = of));
    },
    [inView, of],
  );
  return html`
    <span ref=${ref} class="frame" aria-busy=${busy || inView === undefined}>
      ${
        value &&
        html`
          <${Picture} blob=${value} />
        `
      }${
        explains &&
        problems.length > 0 &&
        html`
          <${Messages} problems=${problems} />
        `
      }
    </span>
  `;
}
