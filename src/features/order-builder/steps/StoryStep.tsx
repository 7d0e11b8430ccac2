import type { ReactElement } from 'react'
import { useFormContext, useFormState } from 'react-hook-form'
import type { Occasion } from '../../../../cms/domain/catalogue/occasions.ts'
import type { Names } from '../../../../cms/domain/catalogue/song-options.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { BRIEF_LIMITS } from '../../../../cms/domain/orders/order-request.ts'
import { TextArea } from '../../../ui/TextArea.tsx'
import { TextField } from '../../../ui/TextField.tsx'
import { ruleFor } from '../gating.ts'
import { MoreDetails } from './MoreDetails.tsx'

/** The form's own `setFocus` waits a tick, in which a fast typist's next letter goes astray. */
function focusStory(): void {
  document.getElementById('story-box')?.focus()
}

interface Props {
  occasion: Occasion
  moods: Names
  nameHint: string
}

export function StoryStep({ occasion, moods, nameHint }: Props): ReactElement {
  const { register, getValues, setValue } = useFormContext<DraftChoices>()
  const { errors } = useFormState<DraftChoices>()
  const { quiet, story: help } = occasion

  function begin(opener: string): void {
    const story = getValues('story').trimEnd()
    setValue('story', `${story && `${story}\n\n`}${opener} `, { shouldValidate: true })
    focusStory()
  }

  return (
    <div className="grid gap-7">
      <TextField
        label={quiet ? 'In memory of' : 'Recipient name'}
        hint={nameHint}
        dir="auto"
        autoCapitalize="words"
        enterKeyHint="next"
        aria-required
        error={errors.recipientName?.message}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
          event.preventDefault()
          focusStory()
        }}
        {...register('recipientName', ruleFor('recipientName'))}
      />
      <div>
        <TextArea
          id="story-box"
          className="story-box"
          label="Your story"
          placeholder={help.question}
          hint="Only we and your artist read this."
          dir="auto"
          rows={7}
          aria-required
          limit={BRIEF_LIMITS.story}
          error={errors.story?.message}
          {...register('story', ruleFor('story'))}
        />
        <div role="group" aria-labelledby="openers" className="tinted mt-4 rounded-card p-4">
          <p id="openers" className="text-sm font-semibold">
            Not sure where to begin? Finish one of these.
          </p>
          <div className="mt-3 grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
            {help.openers.map((opener) => (
              <button
                key={opener}
                type="button"
                className="chip border-transparent bg-card px-3 py-1.5 text-left leading-tight max-sm:rounded-card font-display font-normal italic hover:border-ink"
                onClick={() => begin(opener)}
              >
                {`${opener}…`}
              </button>
            ))}
          </div>
        </div>
      </div>
      <TextArea
        label="Key moments (optional)"
        hint={help.moments}
        dir="auto"
        rows={3}
        limit={BRIEF_LIMITS.keyMoments}
        error={errors.keyMoments?.message}
        {...register('keyMoments', ruleFor('keyMoments'))}
      />
      <MoreDetails quiet={quiet} moods={moods} />
    </div>
  )
}
