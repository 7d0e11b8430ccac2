import { useEffect, useLayoutEffect, useState } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { unsavedWords } from '../../cms/browser/unsaved-words.ts'
import type { Seen } from '../../cms/domain/values/seen.ts'
import { type Edits, trackEdits } from './track-edits.ts'

export interface EditOptions {
  /**
   * Keeps what is typed under this name until it is sent, such as `message <order id>`. It must not
   * change while the form shows. Never give one to a form that holds a password.
   */
  keepAs?: string
  /** The fields as the server compares them, if the form holds any in another shape. */
  stored?: Seen
}

export interface FormEdits extends Edits {
  /** The form holds something that could be taken for saved or sent, and is not. */
  isUnsaved: boolean
}

/** Lets a form's untouched fields follow `defaults`, and keeps the others from being lost. */
export function useEdits<Values extends FieldValues, Parsed>(
  form: UseFormReturn<Values, unknown, Parsed>,
  defaults: Partial<Values>,
  { keepAs, stored = defaults }: EditOptions = {},
): FormEdits {
  const [isUnsaved, setUnsaved] = useState(false)
  const [edits] = useState(() =>
    trackEdits(form as unknown as UseFormReturn, keepAs ? unsavedWords(keepAs) : undefined),
  )
  const { subscribe } = form

  useLayoutEffect(() => edits.follow(defaults, stored))
  useLayoutEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback() {
          edits.note()
          if (Object.keys(edits.seen()).length === 0) setUnsaved(false)
        },
      }),
    [edits, subscribe],
  )
  // This comes after the layout effects, in which `useWatch` begins to listen.
  useEffect(() => {
    if (edits.restore()) setUnsaved(true)
  }, [edits])

  return {
    ...edits,
    isUnsaved,
    acknowledge(field, current) {
      edits.acknowledge(field, current)
      setUnsaved(true)
    },
    settle(sent) {
      edits.settle(sent)
      setUnsaved(false)
    },
  }
}
