import { buffer } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";
import { zlibSync } from "fflate";
import { expect, test } from "vitest";
import { loadTypeface } from "../../../src/book/templates/font-files.ts";
import { link, place } from "../../../src/common/draw/links.ts";
import { group, image } from "../../../src/common/draw/shapes.ts";
import { pdfBytes } from "../../../src/typeset/export/pdf/document.ts";
import { rasterAddressesIn } from "../../../src/typeset/export/raster-addresses.ts";
import { svgOf } from "../../../src/typeset/export/svg.ts";
import { marksOf } from "../../support/pages.ts";
import { getDocument } from "../../support/pdf-js.ts";

const typeface = loadTypeface("plex");
const pageOf = (...marks) => ({ width: 100, height: 100, marks });
const bytesOf = (pages, settings = {}) => buffer(pdfBytes(pages, { typeface, ...settings }));

/** Red beside blue. */
const RASTER = {
  width: 2,
  height: 1,
  channels: 3,
  jpeg: false,
  bytes: zlibSync(Uint8Array.of(255, 0, 0, 0, 0, 255)),
};
const PICTURE = pageOf(image(RASTER, { x: 0, y: 0, width: 40, height: 10 }));
/** A quarter turn clockwise at twice the size, with the last eighth cut off, in a group that is itself moved. */
const TURNED = pageOf(
  group(
    pageOf(
      group(PICTURE, {
        x: 50,
        y: 0,
        transform: [0, 2, -2, 0, 0, 0],
        clip: { x: 0, y: 0, width: 90, height: 70 },
      }),
    ),
    { x: 10, y: 5 },
  ),
);

test("a picture on many pages, at any size, is embedded once", async () => {
  const small = pageOf(image(RASTER, { x: 0, y: 0, width: 4, height: 1 }));
  const file = (await bytesOf([PICTURE, TURNED, small, PICTURE])).toString("latin1");
  expect(file.match(/\/Subtype \/Image/g)).toHaveLength(1);
});

test("a group's transform and clip place its ink, and an SVG paints just there", async () => {
  const ink = { x: 40, y: 5, width: 20, height: 70 };
  expect([TURNED.marks[0].ink, marksOf(TURNED)[0].ink]).toEqual([ink, ink]);
  const svg = svgOf(TURNED, {
    typeface,
    width: { amount: 100, unit: "px" },
    title: "",
    description: "",
    rasters: await rasterAddressesIn(TURNED),
  });
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const at = (x, y) => pixels.toString("hex", 4 * (100 * y + x), 4 * (100 * y + x) + 3);
  expect([at(50, 8), at(50, 73), at(50, 78), at(35, 8)]).toEqual(["ff0000", "0000ff", "ffffff", "ffffff"]);
});

const AREA = { x: 10, y: 20, width: 30, height: 5 };
const LINKED = [
  pageOf(group(pageOf(link(AREA, { place: "answer (7)" })), { x: 1, y: 2 })),
  pageOf(place(AREA, "answer (7)"), link(AREA, { address: "https://example.com/café?a=(1)" })),
];

test("links lead to an address, or to a place on a later page", async () => {
  const pdf = await getDocument({
    data: new Uint8Array(await bytesOf(LINKED, { links: true })),
    verbosity: 0,
  }).promise;
  const [[inner], [outer]] = await Promise.all(
    [1, 2].map(async (n) => (await pdf.getPage(n)).getAnnotations()),
  );
  const [page, , x, y] = await pdf.getDestination(inner.dest);
  expect([inner.rect, await pdf.getPageIndex(page), x, y]).toEqual([[11, 73, 41, 78], 1, 10, 80]);
  expect(outer.url).toBe("https://example.com/caf%C3%A9?a=(1)");
  await pdf.destroy();
});

test("an address stays text, whatever brackets and backslashes it has", async () => {
  const address = "https://example.com/?a=)>>\\(/S/Launch\\";
  const data = new Uint8Array(await bytesOf([pageOf(link(AREA, { address }))], { links: true }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const annotations = await (await pdf.getPage(1)).getAnnotations();
  expect(annotations.map(({ url }) => url)).toEqual(["https://example.com/?a=)%3E%3E\\(/S/Launch\\"]);
  await pdf.destroy();
});

test("a file for a press has no trace of them", async () => {
  expect((await bytesOf(LINKED)).toString("latin1")).not.toMatch(/Annot|XYZ/);
});
