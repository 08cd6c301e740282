import type { Table } from "@intake/core";
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { type ImportSession, type SessionOptions, startImport } from "../session/session.js";
import type { ImportState } from "../session/state.js";
import { postTo } from "../upload/send.js";

/** Options for `useImport`. */
export interface UseImportOptions<Key extends string = string> extends SessionOptions<Key> {
  /** Where the upload is posted, in the place of `send`. */
  endpoint?: string;
}

/** What `useImport` gives. `session` and `state` are null until a file is opened. */
export type ImportControls<Key extends string = string> = {
  /** Starts on a file. With none, it drops the present one. */
  open(file?: File | null): void;
} & ({ session: ImportSession<Key>; state: ImportState<Key> } | { session: null; state: null });

const nothing = (): null => null;
const never = () => nothing;

/** An import session for screens of your own. The component renders again with each new `state`. It is safe on a server. */
export function useImport<Key extends string>(
  table: Table<unknown, Key>,
  options: UseImportOptions<NoInfer<Key>> = {},
): ImportControls<Key> {
  const [session, setSession] = useState<ImportSession<Key> | null>(null);
  const latest = useRef({ table, options });
  const opened = useRef(session);
  useEffect(() => {
    latest.current = { table, options };
  });
  // The session is not closed on unmounting: React also cleans up a page that it only hides, whose edits must stay.
  const open = useCallback((file?: File | null): void => {
    opened.current?.close();
    opened.current = file
      ? startImport(latest.current.table, file, {
          ...latest.current.options,
          get send() {
            const { send, endpoint } = latest.current.options;
            return send ?? (endpoint ? postTo<Key>(endpoint) : undefined);
          },
        })
      : null;
    setSession(opened.current);
  }, []);
  const state = useSyncExternalStore(session?.subscribe ?? never, () => session?.state ?? null, nothing);
  return { open, session, state } as ImportControls<Key>;
}
