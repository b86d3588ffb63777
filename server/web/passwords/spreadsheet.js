// Codes as an .xlsx workbook, whose cells say that they hold text. In a CSV file a spreadsheet
// would drop leading zeros, round long numbers, make dates, and run a code that starts with "=".

const OPEN_XML = 'http://schemas.openxmlformats.org';
const SHEETS = `${OPEN_XML}/spreadsheetml/2006/main`;
const RELATIONS = `${OPEN_XML}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const GZIP_HEADER_SIZE = 10;
const GZIP_TRAILER_SIZE = 8;

/** @param {string[][]} targets Each a type and a path. */
const relationships = (...targets) =>
  `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${targets
    .map(([type, path]) => `<Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${path}"/>`)
    .join('')}</Relationships>`;

const PARTS = {
  '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
</Types>`,
  '_rels/.rels': relationships(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relationships(['worksheet', 'worksheets/sheet1.xml']),
  'xl/workbook.xml': `<workbook xmlns="${SHEETS}" xmlns:r="${RELATIONS}">
<sheets><sheet name="Codes" sheetId="1" r:id="rId1"/></sheets>
</workbook>`,
};

/** @param {string} code In a workbook, "_x0041_" would stand for "A". */
const escaped = (code) =>
  code
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** @param {string[]} codes */
function worksheet(codes) {
  const width = Math.min(
    100,
    4 + 1.3 * codes.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const rows = codes.map(
    (code, index) =>
      `<row r="${index + 1}"><c r="A${index + 1}" t="inlineStr"><is><t xml:space="preserve">${escaped(code)}</t></is></c></row>`,
  );
  return `<worksheet xmlns="${SHEETS}">
<cols><col min="1" max="1" width="${width}" customWidth="1"/></cols>
<sheetData>${rows.join('')}</sheetData>
</worksheet>`;
}

/** @param {number[]} values Sixteen bits each, lowest byte first. */
const words = (...values) => Uint8Array.from(values.flatMap((value) => [value, value >> 8]));
/** @param {number} value */
const halves = (value) => [value & 0xffff, value >>> 16];

/**
 * A ZIP archive. Gzip's framing gives the deflated bytes, and the checksum that ZIP wants too.
 * @param {Record<string, string>} files By their paths, in ASCII.
 */
async function zip(files) {
  /** @type {Blob[][]} */
  const [entries, directory] = [[], []];
  for (const [path, text] of Object.entries(files)) {
    const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
    const gzip = await new Response(stream).blob();
    const deflated = gzip.slice(GZIP_HEADER_SIZE, -GZIP_TRAILER_SIZE);
    const [checksum, size] = [gzip.slice(-GZIP_TRAILER_SIZE, -4), gzip.slice(-4)];
    // Version 2.0, no flags, deflated, at the first midnight of 1980.
    const facts = [words(20, 0, 8, 0, 0x21), checksum, words(...halves(deflated.size)), size];
    const offset = halves(new Blob(entries).size);
    entries.push(new Blob(['PK\x03\x04', ...facts, words(path.length, 0), path, deflated]));
    directory.push(
      new Blob([
        'PK\x01\x02',
        words(20),
        ...facts,
        words(path.length, 0, 0, 0, 0, 0, 0, ...offset),
        path,
      ]),
    );
  }
  const extent = [directory, entries].flatMap((blobs) => halves(new Blob(blobs).size));
  const end = ['PK\x05\x06', words(0, 0, entries.length, entries.length, ...extent, 0)];
  return new Blob([...entries, ...directory, ...end], { type: `${TYPE}.sheet` });
}

/** @param {string[]} codes */
export const spreadsheet = (codes) =>
  zip({ ...PARTS, 'xl/worksheets/sheet1.xml': worksheet(codes) });
