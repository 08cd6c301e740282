import { utf8Bytes } from "@intake/core/reading";
import { printable } from "@intake/core/wording";
import { sha256 } from "@noble/hashes/sha2.js";
import type { Wording } from "../messages/wording.js";
import { type Content, fileText, Html, html } from "./html.js";
import { THEME } from "./theme.js";

export interface Page {
  /** What kind of page it is, above the heading. */
  kind: string;
  /** The file or files that it is about. */
  subject: string;
  lead: Content;
  /** Stands beside the heading, or below it where there is no room. */
  aside?: Content;
  body: Content;
  /** Its own rules and script. They are constants: nothing from a file may be in them. */
  style: string;
  script?: string;
  wording: Wording;
}

const hashOf = (text: string): string => `'sha256-${btoa(String.fromCharCode(...sha256(utf8Bytes(text))))}'`;

/** A whole page, under a policy that allows its own style and script, and no request of any kind. */
export function documentOf({ kind, subject, lead, aside, body, style: ownStyle, script, wording }: Page): string {
  const style = THEME + ownStyle;
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(style)}`,
    ...(script ? [`script-src ${hashOf(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return html`<!doctype html>
    <html lang="${wording.language}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${kind}: ${printable(subject)}</title>
      <style>${new Html(style)}</style>
    </head>
    <body>
      <header class="masthead">
        <div><p class="kind">${kind}</p><h1>${fileText(subject)}</h1><p class="lead">${lead}</p></div>${aside}
      </header>
      <main>${body}</main>
      <footer>${wording.page("footer")}</footer>
      ${script && html`<script>${new Html(script)}</script>`}
    </body>
    </html>
  `.markup;
}
