import { zodResolver } from '@hookform/resolvers/zod'
import type { SyntheticEvent } from 'react'
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormRegisterReturn,
} from 'react-hook-form'
import type * as z from 'zod/mini'
import { errorMessage, HttpError } from '../../cms/browser/http.ts'
import { toast } from '../client/toast.ts'

export interface FormStatus {
  submit(event: SyntheticEvent): void
  busy: boolean
  /** A refusal that belongs to no field. */
  problem?: string
}

export interface ApiForm<Values extends FieldValues> extends FormStatus {
  /** The props of a `TextField`. */
  field(name: Path<Values>): UseFormRegisterReturn & { error?: string }
  /** The `code` of the last refusal. */
  refusal?: string
}

interface Reported {
  errors?: { field?: string; code?: string; warning?: string }[]
}

/**
 * A form checked by the server's own schema. What `send` throws is shown by its field, and it
 * returns `clear` to empty the form.
 */
export function useApiForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: Values,
  send: (values: Values) => Promise<void | 'clear'>,
): ApiForm<Values> {
  const form = useForm<Values>({
    resolver: zodResolver(schema),
    defaultValues: defaultValues as DefaultValues<Values>,
  })
  const { errors, isSubmitting } = form.formState

  function show(error: unknown): void {
    const body = error instanceof HttpError ? (error.body as Reported | undefined) : undefined
    const { field, code = 'refused', warning } = body?.errors?.[0] ?? {}
    if (warning) toast(warning, { tone: 'warning' })
    const problem = { type: code, message: errorMessage(error) }
    if (field && field in defaultValues)
      form.setError(field as Path<Values>, problem, { shouldFocus: true })
    else form.setError('root', problem)
  }

  async function attempt(values: Values): Promise<void> {
    try {
      if ((await send(values)) === 'clear') form.reset()
    } catch (error) {
      show(error)
    }
  }

  return {
    submit: (event) => void form.handleSubmit(attempt)(event),
    busy: isSubmitting,
    problem: errors.root?.message,
    refusal: Object.values(errors)[0]?.type as string | undefined,
    field: (name) => ({
      ...form.register(name),
      error: errors[name]?.message as string | undefined,
    }),
  }
}
