import { escapeText } from "./text.js";

/** The name that a workbook's writer gives itself, which the next program to save it replaces. */
export const OUR_NAME = "Intake";

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

interface Look {
  format: number;
  font?: number;
  fill?: number;
}

/** Text has the text format, so that it is still text after a person edits the cell. */
const STYLES = {
  general: { format: 0 },
  text: { format: 49 },
  integer: { format: 1 },
  date: { format: 164 },
  local: { format: 165 },
  time: { format: 21 },
  header: { format: 49, font: 1 },
  marked: { format: 49, font: 2, fill: 2 },
} satisfies Record<string, Look>;

export type Style = keyof typeof STYLES;
export const STYLE_INDEX = Object.fromEntries(Object.keys(STYLES).map((name, i) => [name, i])) as Record<Style, number>;

/** A decimal is shown with its places. Those styles follow the named ones. */
export const MOST_PLACES = 15;
export const placesStyle = (places: number): number =>
  places === 0 ? STYLE_INDEX.integer : STYLE_INDEX.marked + places;

function stylesXml(): string {
  const decimals = Array.from({ length: MOST_PLACES }, (_, i) => ({ format: 166 + i, code: `0.${"0".repeat(i + 1)}` }));
  const codes = decimals.map(({ format, code }) => `<numFmt numFmtId="${format}" formatCode="${code}"/>`);
  const font = (look: string): string => `<font>${look}<name val="Calibri"/></font>`;
  const styles = [...Object.values(STYLES), ...decimals].map(
    ({ format, font = 0, fill = 0 }: Look) =>
      `<xf numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1"/>`,
  );
  return `${XML}<styleSheet ${MAIN}>
<numFmts count="${2 + codes.length}"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/>${codes.join("")}</numFmts>
<fonts count="3">${font('<sz val="11"/>')}${font('<b/><sz val="11"/>')}${font('<sz val="11"/><color rgb="FF9C0006"/>')}</fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFFFC7CE"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${styles.length}">${styles.join("")}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;
}

function linksXml(links: [type: string, target: string][]): string {
  const items = links.map(
    ([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${LINKS}/${type}" Target="${target}"/>`,
  );
  return `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join("")}</Relationships>`;
}

export const sheetPart = (index: number): string => `xl/worksheets/sheet${index + 1}.xml`;

/** All parts of a workbook but its sheets, by path. The first `shown` sheets are not hidden. */
export function workbookParts(sheets: readonly string[], shown = 1): Record<string, string> {
  const override = (part: string, type: string): string =>
    `<Override PartName="/${part}" ContentType="${TYPE}.${type}+xml"/>`;
  const listed = sheets.map(
    (name, i) =>
      `<sheet name="${escapeText(name)}" sheetId="${i + 1}"${i >= shown ? ' state="hidden"' : ""} r:id="rId${i + 1}"/>`,
  );
  return {
    "[Content_Types].xml": `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>
${override("xl/workbook.xml", "sheet.main")}${override("xl/styles.xml", "styles")}${sheets.map((_, i) => override(sheetPart(i), "worksheet")).join("")}
</Types>`,
    "_rels/.rels": linksXml([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `${XML}<workbook ${MAIN} xmlns:r="${LINKS}"><fileVersion appName="${OUR_NAME}"/><bookViews><workbookView/></bookViews><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": linksXml([
      ...sheets.map((_, i): [string, string] => ["worksheet", sheetPart(i).slice("xl/".length)]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": stylesXml(),
  };
}

/** How a column looks. */
export interface ColumnLook {
  width: number;
  style?: Style;
  hidden?: boolean;
}

/** A sheet up to its first row. The header stays in view. */
export function sheetStart(columns: readonly ColumnLook[]): string {
  const looks = columns.map(
    ({ width, style = "general", hidden }, i) =>
      `<col min="${i + 1}" max="${i + 1}" width="${width}" style="${STYLE_INDEX[style]}" customWidth="1"${hidden ? ' hidden="1"' : ""}/>`,
  );
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const top = `<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews><cols>${looks.join("")}</cols>`;
  return `${XML}<worksheet ${MAIN}>${columns.length > 0 ? top : ""}<sheetData>`;
}

export const SHEET_END = "</sheetData></worksheet>";
