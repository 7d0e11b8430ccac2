import { zodResolver } from '@hookform/resolvers/zod'
import type { SyntheticEvent } from 'react'
import {
  useForm,
  type Control,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormRegisterReturn,
  type UseFormSetValue,
} from 'react-hook-form'
import type * as z from 'zod/mini'
import { errorMessage, HttpError, isStale } from '../../cms/browser/http.ts'
import type { Seen } from '../../cms/domain/values/seen.ts'
import { toast } from '../client/toast.ts'
import { type EditOptions, useEdits } from './use-edits.ts'

export interface FormStatus {
  submit(event: SyntheticEvent): void
  busy: boolean
  /** A refusal that belongs to no field. */
  problem?: string
  /** It holds words from earlier, or ones that were refused as stale. */
  isUnsaved: boolean
  /** Drops what was typed. */
  discard: () => void
}

export interface ApiForm<Values extends FieldValues> extends FormStatus {
  /** The props of a `TextField`. */
  field(name: Path<Values>): UseFormRegisterReturn & { error?: string }
  /** The `code` of the last refusal. */
  refusal?: string
  /** For a control that is no plain input, with `useWatch`. */
  control: Control<Values>
  setValue: UseFormSetValue<Values>
  setFocus: (name: Path<Values>) => void
  /** Takes a field that is no longer shown out of what is checked and sent. */
  unregister: (name: Path<Values>) => void
}

/** What to send to change a record without undoing what someone else has done to it. */
export interface Edit<Values> {
  /** Only the fields that were changed. */
  changes: Partial<Values>
  /** What each of those held when its change began. */
  seen: Seen
}

interface Options extends EditOptions {
  /** Reads the record again, after a refusal has shown that the page is out of date. */
  onStale?: () => void
}

interface Reported {
  errors?: { field?: string; code?: string; warning?: string }[]
}

/**
 * A form checked by the server's own schema. What `send` throws is shown by its field, and it
 * returns `clear` to empty the form. Untouched fields follow `defaultValues` when those change.
 */
export function useApiForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: Values,
  send: (values: Values, edit: Edit<Values>) => Promise<void | 'clear'>,
  options: Options = {},
): ApiForm<Values> {
  const form = useForm<Values>({
    resolver: zodResolver(schema),
    defaultValues: defaultValues as DefaultValues<Values>,
  })
  const { errors, isSubmitting } = form.formState
  const edits = useEdits(form, defaultValues, options)

  function showConflicts({ problems }: HttpError): void {
    for (const { field, message, current } of problems) {
      if (!field || !(field in defaultValues)) continue
      edits.acknowledge(field, current)
      form.setError(field as Path<Values>, { type: 'stale', message })
    }
    options.onStale?.()
  }

  function show(error: unknown): void {
    const body = error instanceof HttpError ? (error.body as Reported | undefined) : undefined
    const { field, code = 'refused', warning } = body?.errors?.[0] ?? {}
    if (warning) toast(warning, { tone: 'warning' })
    if (isStale(error)) showConflicts(error as HttpError)
    const problem = { type: code, message: errorMessage(error) }
    if (field && field in defaultValues)
      form.setError(field as Path<Values>, problem, { shouldFocus: true })
    else form.setError('root', problem)
  }

  async function attempt(values: Values): Promise<void> {
    const typed = { ...form.getValues() }
    const seen = edits.seen()
    const changed = Object.entries(values).filter(([field]) => field in seen)
    const changes = Object.fromEntries(changed) as Partial<Values>
    try {
      const outcome = await send(values, { changes, seen })
      edits.settle(typed)
      if (outcome === 'clear') edits.discard()
    } catch (error) {
      show(error)
    }
  }

  return {
    submit: (event) => void form.handleSubmit(attempt)(event),
    busy: isSubmitting,
    isUnsaved: edits.isUnsaved,
    discard: edits.discard,
    control: form.control,
    setValue: form.setValue,
    setFocus: form.setFocus,
    unregister: form.unregister,
    problem: errors.root?.message,
    refusal: Object.values(errors)[0]?.type as string | undefined,
    field: (name) => ({
      ...form.register(name),
      error: errors[name]?.message as string | undefined,
    }),
  }
}
