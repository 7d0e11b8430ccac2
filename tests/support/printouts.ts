import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright/test'
import { getDocumentProxy } from 'unpdf'

export const PAPERS = ['Letter', 'A4']

/** A run of text on paper. Its size and its place, from the bottom left, are in points. */
export interface PrintedText {
  text: string
  size: number
  x: number
  y: number
}

/** Prints the page to a PDF, and gives the text on each sheet. `KEEP_PDFS` names a folder for it. */
export async function printOn(page: Page, format: string, name: string): Promise<PrintedText[][]> {
  await page.evaluate(() => document.fonts.ready)
  const pdf = await page.pdf({ format })
  const folder = process.env.KEEP_PDFS
  if (folder) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `${name.replace(/\W+/g, '-')}-${format}.pdf`), pdf)
  }
  const file = await getDocumentProxy(new Uint8Array(pdf))
  const sheets: PrintedText[][] = []
  for (let number = 1; number <= file.numPages; number++) {
    const { items } = await (await file.getPage(number)).getTextContent()
    sheets.push(
      items
        .filter((item) => 'str' in item)
        .filter(({ str }) => str.trim())
        .map(({ str, transform: [, , , size, x, y] }) => ({ text: str, size, x, y })),
    )
  }
  return sheets
}

/** Without spaces, since a PDF keeps none at the end of a line. */
export const lettersOn = (sheets: PrintedText[][]) =>
  sheets
    .flat()
    .map(({ text }) => text.replace(/\s/g, ''))
    .join('')
