import { setImmediate } from 'node:timers/promises'

const ITEMS_PER_CHUNK = 250

/** An object's JSON, in pieces. Writing ten thousand reviews in one go would hold up visitors. */
export async function jsonInChunks(record: object): Promise<Buffer[]> {
  const pieces: Buffer[] = []
  const add = (text: string): void => void pieces.push(Buffer.from(text))
  add('{')
  for (const [index, [key, value]] of Object.entries(record).entries()) {
    add(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`)
    if (!Array.isArray(value)) {
      add(JSON.stringify(value))
      continue
    }
    add('[')
    for (let start = 0; start < value.length; start += ITEMS_PER_CHUNK) {
      const items = JSON.stringify(value.slice(start, start + ITEMS_PER_CHUNK)).slice(1, -1)
      add(start > 0 ? `,${items}` : items)
      await setImmediate()
    }
    add(']')
  }
  add('}')
  return pieces
}
