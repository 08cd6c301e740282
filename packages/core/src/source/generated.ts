import { globalConfig, util } from "zod/v4/core";

/** zod's own test decides, so `z.config({ jitless: true })` spares a page's Content-Security-Policy even the attempt. */
export const mayGenerate = (): boolean => !globalConfig.jitless && util.allowsEval.value;

/** Runs code that was made as text, with `scope` as its variables. Undefined where that is forbidden. */
export function generated<Made>(source: string, scope: Record<string, unknown> = {}): Made | undefined {
  return mayGenerate() ? new Function(...Object.keys(scope), source)(...Object.values(scope)) : undefined;
}
