import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

import { problemsOf } from "../engine.js";

/** @typedef {import("../state/studio.js").Studio} Studio @typedef {import("../engine.js").Problem} Problem */

export const StudioContext = createContext(/** @type {Studio} */ ({}));
export const useStudio = () => useContext(StudioContext);

/**
 * Runs `task` whenever its inputs change, and cancels the run before. The last value stands until the next has come.
 * @template T @param {(signal: AbortSignal) => Promise<T> | undefined} task Undefined leaves things as they are.
 * @param {unknown[]} inputs
 * @returns {{value?: T, problems: Problem[], busy: boolean}}
 */
export function useAnswer(task, inputs) {
  const [answer, setAnswer] = useState(/** @type {{inputs?: unknown[], value?: T, problems?: Problem[]}} */ ({}));
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const running = task(signal);
    if (!running) setAnswer((last) => ({ ...last, inputs }));
    running?.then(
      (value) => signal.aborted || setAnswer({ inputs, value }),
      (error) => signal.aborted || setAnswer({ inputs, problems: problemsOf(error) }),
    );
    return () => controller.abort();
  }, inputs);
  const busy = !answer.inputs || inputs.some((input, i) => input !== answer.inputs?.[i]);
  return { value: answer.value, problems: answer.problems ?? [], busy };
}

/**
 * What a control holds, which may be more than its value says: "1." as it is typed, or an empty line of a list. It
 * lasts while the value is the one that the control last reported.
 * @template Held @param {unknown} value @param {(value: any, before?: Held) => Held} read
 * @returns {[Held, (held: Held, reported: unknown) => void]}
 */
export function useHeld(value, read) {
  const state = useRef(/** @type {{text?: string, held: Held} | null} */ (null));
  const [, redraw] = useState({});
  const text = JSON.stringify(value);
  if (!state.current || state.current.text !== text) state.current = { text, held: read(value, state.current?.held) };
  return [
    state.current.held,
    (held, reported) => {
      state.current = { text: JSON.stringify(reported), held };
      redraw({});
    },
  ];
}

/** The size of an element, kept up to date. @param {{current: HTMLElement | null}} ref */
export function useSize(ref) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const node = /** @type {HTMLElement} */ (ref.current);
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = node;
      setSize((last) => (width === 0 || (last.width === width && last.height === height) ? last : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(node);
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Whether an element is in view. It is undefined until that is known. @param {{current: HTMLElement | null}} ref */
export function useInView(ref) {
  const [inView, setInView] = useState(/** @type {boolean | undefined} */ (undefined));
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries[entries.length - 1].isIntersecting));
    observer.observe(/** @type {HTMLElement} */ (ref.current));
    return () => observer.disconnect();
  }, []);
  return inView;
}
