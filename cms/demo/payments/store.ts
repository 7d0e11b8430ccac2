import fs from 'node:fs'
import path from 'node:path'
import type { AnyRecord, Kind, Records } from './records.ts'

function readJournal(file: string): AnyRecord[] {
  if (!fs.existsSync(file)) return []
  // What follows the last line break is a write that a crash cut short. Nobody was told of it.
  const lines = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1)
  return lines.flatMap((line) => JSON.parse(line) as AnyRecord[])
}

/**
 * Records in memory, with a journal on disk. Everything saved in one synchronous run becomes one
 * line, written before any response goes out, so a crash keeps all of a change or none of it.
 */
export class Store {
  readonly #byId = new Map<string, AnyRecord>()
  readonly #byKind = new Map<Kind, Map<string, AnyRecord>>()
  readonly #unwritten = new Set<AnyRecord>()
  #journal: number | null

  constructor(file: string) {
    for (const record of readJournal(file)) this.#index(record)

    fs.mkdirSync(path.dirname(file), { recursive: true })
    const compacted = [...this.#byId.values()].map((record) => `${JSON.stringify([record])}\n`)
    fs.writeFileSync(`${file}.next`, compacted.join(''), { mode: 0o600, flush: true })
    fs.renameSync(`${file}.next`, file)
    this.#journal = fs.openSync(file, 'a')
  }

  find(id: string): AnyRecord | undefined {
    return this.#byId.get(id)
  }

  get<K extends Kind>(kind: K, id: string | null | undefined): Records[K] | undefined {
    return this.#byKind.get(kind)?.get(id ?? '') as Records[K] | undefined
  }

  /** Oldest first. */
  all<K extends Kind>(kind: K): Records[K][] {
    return [...(this.#byKind.get(kind)?.values() ?? [])] as Records[K][]
  }

  save<R extends AnyRecord>(record: R, changes: Partial<R> = {}): R {
    this.#index(Object.assign(record, changes))
    if (this.#unwritten.size === 0) queueMicrotask(() => this.#write())
    this.#unwritten.add(record)
    return record
  }

  close(): void {
    this.#write()
    if (this.#journal !== null) fs.closeSync(this.#journal)
    this.#journal = null
  }

  #index(record: AnyRecord): void {
    const ofKind = this.#byKind.get(record.object) ?? new Map<string, AnyRecord>()
    this.#byKind.set(record.object, ofKind.set(record.id, record))
    this.#byId.set(record.id, record)
  }

  #write(): void {
    if (this.#journal === null || this.#unwritten.size === 0) return
    fs.appendFileSync(this.#journal, `${JSON.stringify([...this.#unwritten])}\n`)
    this.#unwritten.clear()
  }
}
