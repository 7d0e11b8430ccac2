import { useEffect, useRef, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import {
  APPLICATION_LIMITS,
  RECORDING_TOO_LARGE,
  TOO_MANY_RECORDINGS,
  type UploadedRecording,
} from '../../../cms/domain/artists/application.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'

/** A chosen file: on its way with `share`, stored with `stored`, or refused with `problem`. */
export interface Slot {
  key: string
  name: string
  share?: number
  stored?: UploadedRecording
  problem?: string
}

export interface Recordings {
  slots: Slot[]
  hasRoom: boolean
  add: (files: File[]) => void
  remove: (key: string) => void
  /** Waits for the uploads, and gives their ids. Null if one of those waited for was refused. */
  finish: () => Promise<string[] | null>
  /** For those that the shop no longer has. */
  markGone: (ids: string[]) => void
  clear: () => void
}

const KEPT_AS = 'application recordings'

/** Each file is uploaded as it is chosen, so a bad one is known before the form is sent. */
export function useRecordings(): Recordings {
  const [slots, setSlots] = useState<Slot[]>([])
  const latest = useRef(slots)
  const uploads = useRef(new Map<string, { done: Promise<boolean>; stop: AbortController }>())

  function change(next: (slots: Slot[]) => Slot[]): void {
    latest.current = next(latest.current)
    setSlots(latest.current)
  }

  function keep(): void {
    const stored = latest.current.filter((slot) => slot.stored)
    unsavedWords(KEPT_AS).write(stored.length > 0 ? { values: { stored } } : null)
  }

  useEffect(() => {
    const kept = unsavedWords(KEPT_AS).read()?.values.stored
    if (Array.isArray(kept)) change(() => kept as Slot[])
  }, [])

  const hasRoom = (all: Slot[]): boolean =>
    all.filter(({ problem }) => !problem).length < APPLICATION_LIMITS.recordings

  async function upload(file: File, key: string, signal: AbortSignal): Promise<boolean> {
    const show = (state: Partial<Slot>): void =>
      change((all) =>
        all.map((slot) => (slot.key === key ? { key, name: file.name, ...state } : slot)),
      )
    try {
      const { doc } = await http.upload<{ doc: UploadedRecording }>(
        '/api/application-recordings',
        uploadForm(file, {}),
        { signal, onProgress: (share) => show({ share }) },
      )
      show({ stored: doc })
      keep()
      return true
    } catch (error) {
      show({ problem: errorMessage(error) })
      return signal.aborted
    } finally {
      uploads.current.delete(key)
    }
  }

  function add(files: File[]): void {
    change((all) => all.filter(({ problem }) => !problem))
    for (const file of files) {
      const key = String(Math.random())
      const isTooLarge = file.size >= APPLICATION_LIMITS.megabytes * MEGABYTE
      const tooMany = hasRoom(latest.current) ? undefined : TOO_MANY_RECORDINGS
      const problem = isTooLarge ? RECORDING_TOO_LARGE : tooMany
      change((all) => [...all, { key, name: file.name, ...(problem ? { problem } : { share: 0 }) }])
      if (problem) continue
      const stop = new AbortController()
      uploads.current.set(key, { stop, done: upload(file, key, stop.signal) })
    }
  }

  return {
    slots,
    hasRoom: hasRoom(slots),
    add,
    remove(key) {
      uploads.current.get(key)?.stop.abort()
      change((all) => all.filter((slot) => slot.key !== key))
      keep()
    },
    async finish() {
      const outcomes: boolean[] = []
      while (uploads.current.size > 0)
        outcomes.push(...(await Promise.all([...uploads.current.values()].map(({ done }) => done))))
      return outcomes.includes(false)
        ? null
        : latest.current.flatMap(({ stored }) => stored?.id ?? [])
    },
    markGone(ids) {
      const problem = 'This recording is no longer stored. Please add it again.'
      change((all) =>
        all.map(({ stored, ...slot }) =>
          stored && ids.includes(stored.id) ? { ...slot, problem } : { ...slot, stored },
        ),
      )
      keep()
    },
    clear() {
      change(() => [])
      keep()
    },
  }
}
