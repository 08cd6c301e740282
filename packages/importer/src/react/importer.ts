import type { Table } from "@intake/core";
import type { OwnMessages } from "@intake/pages/messages";
import {
  type CSSProperties,
  createElement,
  forwardRef,
  type ReactElement,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import type { ImportedDetail, ImportStep, IntakeImporter } from "../element/importer.js";
import type { UseImportOptions } from "./use-import.js";

/** The props of `<Importer>`. */
export interface ImporterProps<Key extends string = string> extends Omit<UseImportOptions<NoInfer<Key>>, "messages"> {
  /** The Table that the server runs too. */
  table: Table<unknown, Key>;
  /** A key under which the answers are kept in the browser's `localStorage`. */
  remember?: string;
  messages?: Omit<OwnMessages, "fields"> & {
    fields?: { [Field in NoInfer<Key>]?: NonNullable<OwnMessages["fields"]>[string] };
  };
  /** Called once the server has the rows. */
  onImported?(detail: ImportedDetail): void;
  /** Called for a failure that is not the file's fault. */
  onError?(error: unknown): void;
  onStep?(step: ImportStep): void;
  id?: string;
  className?: string;
  style?: CSSProperties;
  /** Elements with a `slot`: `steps`, `heading`, `drop` or `footer`. */
  children?: ReactNode;
  /** Gets the element, once it has loaded. */
  ref?: Ref<IntakeImporter>;
}

const PROPERTIES = [
  "table",
  "endpoint",
  "send",
  "preview",
  "saved",
  "remember",
  "language",
  "messages",
  "maxBytes",
  "maxRecords",
] as const;

/** A server draws only the tag, and hydration sets nothing on it. So the element is loaded, and given its props, in effects. */
function Element(props: Omit<ImporterProps, "ref">, ref: Ref<IntakeImporter>): ReactElement {
  const tag = useRef<IntakeImporter>(null);
  const [element, setElement] = useState<IntakeImporter | null>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    import("../element/importer.js").then(
      ({ define }) => {
        define();
        setElement(tag.current);
      },
      (error) => setFailure({ error }),
    );
  }, []);
  useEffect(() => {
    if (!element) return;
    Object.assign(element, Object.fromEntries(PROPERTIES.map((name) => [name, props[name]])));
    const listening = new AbortController();
    const handlers = { imported: props.onImported, importerror: props.onError, importstep: props.onStep };
    for (const [name, handle] of Object.entries(handlers))
      element.addEventListener(name, (event) => handle?.((event as CustomEvent<never>).detail), {
        signal: listening.signal,
      });
    return () => listening.abort();
  });
  useImperativeHandle<IntakeImporter | null, IntakeImporter | null>(ref, () => element, [element]);
  // An error boundary can say so, where the page would otherwise stay blank.
  if (failure) throw failure.error;
  // React 18 does not turn `className` into `class` on a custom element.
  const { id, className, style, children } = props;
  return createElement("intake-importer", { ref: tag, id, class: className, style }, element && children);
}

/** The importer as a component, for React 18 and 19. It is safe to render on a server. */
export const Importer = /* @__PURE__ */ forwardRef(Element) as <Key extends string>(
  props: ImporterProps<Key>,
) => ReactElement;
