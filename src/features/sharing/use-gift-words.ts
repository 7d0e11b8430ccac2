import { type SyntheticEvent, useRef, useState } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod/mini'
import { giftWordsSchema } from '../../../cms/domain/giving/gift-forms.ts'
import { waitingAddress } from '../../../cms/domain/giving/gift.ts'
import { toast } from '../../client/toast.ts'
import { type ApiForm, useApiForm } from '../../ui/use-api-form.ts'
import type { SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

type Values = z.infer<typeof giftWordsSchema> & { revealAt: string }

export interface GiftWordsForm {
  form: ApiForm<Values>
  /** The reveal as it stands in its field. */
  revealAt: string
  hasNewReveal: boolean
  hasChanges: boolean
  /** Saves and goes on to `next`, but first asks if that would open a locked page. */
  save: (event: SyntheticEvent, next?: string) => void
  isAsking: boolean
  stopAsking: () => void
  keepReveal: () => void
}

/** As a `datetime-local` input holds it: this browser's wall clock, without a zone. */
function onWallClock(moment: string | null): string {
  if (!moment) return ''
  const time = new Date(moment)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

/** A half-typed date reads as empty, which would open the gift at once. */
function isHalfTyped(): boolean {
  return Boolean(
    document.querySelector<HTMLInputElement>('input[name=revealAt]')?.validity.badInput,
  )
}

function schemaFor(savedReveal: string): z.ZodMiniType<Values, Values> {
  return z.extend(giftWordsSchema, {
    revealAt: z.string().check(
      z.refine(() => !isHalfTyped(), 'Please give both a day and a time, or neither.'),
      z.refine(
        (typed) => !typed || typed === savedReveal || new Date(typed) > new Date(),
        'Please choose a time that is still to come.',
      ),
    ),
  })
}

export function useGiftWords({ order, sharing, change }: SharingProps): GiftWordsForm {
  const { dedication, signature, allowDownload, linkPreview } = sharing
  const saved = {
    dedication,
    signature,
    allowDownload,
    linkPreview,
    revealAt: onWallClock(sharing.revealAt),
  }
  const [isAsking, setAsking] = useState(false)
  const nextPage = useRef<string>(undefined)

  const form = useApiForm(
    schemaFor(saved.revealAt),
    saved,
    async (_, { changes: { revealAt, ...words }, seen }) => {
      const reveal = revealAt !== undefined && {
        revealAt: revealAt ? new Date(revealAt).toISOString() : null,
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }
      const mailed = revealAt === '' && { waitingAddress: waitingAddress(sharing) }
      await change('post share', {
        ...words,
        ...reveal,
        seen: { ...seen, ...mailed, isShared: true },
      })
      if (nextPage.current) location.assign(nextPage.current)
      else toast(wordingFor(order).saved)
    },
    { keepAs: `gift ${order.id}`, stored: { ...saved, revealAt: sharing.revealAt } },
  )
  const typed = useWatch({ control: form.control })
  const revealAt = typed.revealAt ?? ''

  return {
    form,
    revealAt,
    hasNewReveal: revealAt !== saved.revealAt,
    hasChanges: (Object.keys(saved) as (keyof Values)[]).some(
      (name) => String(typed[name]).trim() !== String(saved[name]),
    ),
    save(event, next) {
      nextPage.current = next
      if (!sharing.isLocked || revealAt || isHalfTyped()) return form.submit(event)
      event.preventDefault()
      setAsking(true)
    },
    isAsking: isAsking && !revealAt,
    stopAsking: () => setAsking(false),
    keepReveal: () => form.setValue('revealAt', saved.revealAt),
  }
}
