import { startTransition, useEffect, useState } from 'react'
import { useForm, type UseFormReturn } from 'react-hook-form'
import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import type { BuilderStep, DraftChoices } from '../../../cms/domain/orders/draft.ts'
import { $copies, $draft, editDraft, followDraft, NO_CHOICES } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { refreshUnfinished } from '../../client/unfinished-songs.ts'
import { chooseDraft } from './choose-draft.ts'
import { linkChoices } from './link-choices.ts'
import { visitInAddress } from './use-steps.ts'

const FIELDS = Object.keys(NO_CHOICES) as (keyof DraftChoices)[]

const tappedOccasion = (): string | undefined =>
  globalThis.document?.querySelector<HTMLInputElement>('input[name="occasion"]:checked')?.value

/** A tap on the built page, read before React takes the inputs over, which may be well after this runs. */
let tappedEarly = tappedOccasion()
globalThis.document?.addEventListener('click', () => (tappedEarly = tappedOccasion()), true)

function differs(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other)
}

function toastFailure(): void {
  toast('Your unfinished songs could not be loaded. Please reload the page.', { tone: 'error' })
}

/** Makes the form and the draft follow each other. Gives the way to stop. */
function bind(form: UseFormReturn<DraftChoices>): () => void {
  let filling = false
  const stops = [
    $draft.subscribe((draft) => {
      filling = true
      for (const field of FIELDS) {
        const value = (draft ?? NO_CHOICES)[field]
        if (differs(value, form.getValues(field))) form.setValue(field, value as string)
      }
      filling = false
    }),
    form.subscribe({
      formState: { values: true },
      callback: ({ values }) => filling || editDraft(structuredClone(values)),
    }),
    followDraft(),
    $copies.listen(refreshUnfinished),
  ]
  return () => stops.forEach((stop) => stop())
}

interface DraftForm {
  form: UseFormReturn<DraftChoices>
  /** Where to begin, once the draft has been found. */
  firstStep: BuilderStep | null
}

/** The builder's form: the saved draft, under whatever the link or an early tap has chosen. */
export function useDraftForm(catalogue: Catalogue): DraftForm {
  const form = useForm<DraftChoices>({ defaultValues: NO_CHOICES })
  const [firstStep, setFirstStep] = useState<BuilderStep | null>(null)

  useEffect(() => {
    // A link chooses once: after a reload or Back it must not undo a later change.
    const query = new URLSearchParams(history.state ? '' : location.search)
    if (tappedEarly) query.set('occasion', tappedEarly)
    const linked = linkChoices(query, catalogue)
    if (linked.occasion) form.setValue('occasion', linked.occasion)

    // Whatever fails there, the draft in this browser is open.
    const chosenDraft = chooseDraft(query).catch(toastFailure)
    const opened = chosenDraft.then(() => {
      const draft = $draft.get()
      const meanwhile = Object.entries(form.getValues()).filter(([field, value]) =>
        differs(value, NO_CHOICES[field as keyof DraftChoices]),
      )
      const chosen = { ...linked, ...Object.fromEntries(meanwhile) }
      editDraft({ ...NO_CHOICES, ...draft, ...chosen })
      const stop = bind(form)

      const resumed = Object.keys(chosen).length === 0 ? draft?.step : undefined
      startTransition(() => setFirstStep(visitInAddress()?.step ?? resumed ?? 'occasion'))
      return stop
    })
    return () => void opened.then((stop) => stop())
  }, [form, catalogue])

  return { form, firstStep }
}
