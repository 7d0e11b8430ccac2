import type { ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod/mini'
import {
  PROFILE_LIMITS,
  type Proposal,
  proposalSchema,
  type StudioProfile,
} from '../../../cms/domain/desks/studio.ts'
import type { Seen } from '../../../cms/domain/values/seen.ts'
import { Form } from '../../ui/Form.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { type ApiForm, useApiForm } from '../../ui/use-api-form.ts'
import { LanguagePicker } from './LanguagePicker.tsx'

const typed = z.extend(proposalSchema, { specialties: z.string() })
/** For a step that does not show the genres, which a newcomer may not have chosen yet. */
const typedAnyGenres = z.extend(typed, { genres: z.array(z.string()) })

export type ProfileEdit = Partial<Proposal> & { seen: Seen }

interface Props {
  profile: StudioProfile
  /** Left out, the form has them all. */
  only?: (keyof Proposal)[]
  action: string
  send: (edit: ProfileEdit) => Promise<void>
  onStale: () => void
}

/** The name under which these fields are kept until they are saved. */
export function profileName(only: Props['only'] = []): string {
  return ['profile', ...only].join(' ')
}

function Genres({
  form,
  profile,
}: {
  form: ApiForm<z.infer<typeof typed>>
  profile: StudioProfile
}): ReactElement {
  const { error, ...box } = form.field('genres')
  return (
    <fieldset>
      <legend className="field-label mb-2">Genres</legend>
      <div className="flex flex-wrap gap-2">
        {Object.entries(profile.genreNames).map(([genre, label]) => (
          <label key={genre} className="chip relative has-focus-visible:outline-2 outline-offset-2">
            <input
              type="checkbox"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              value={genre}
              {...box}
            />
            {label}
          </label>
        ))}
      </div>
      {error && (
        <p role="alert" className="field-error mt-2">
          {error}
        </p>
      )}
    </fieldset>
  )
}

/** The words of a profile: all at once, or a few in each of a newcomer's steps. */
export function ProfileForm({ profile, only, action, send, onStale }: Props): ReactElement {
  const { name, bio, genres, languages } = profile
  const shows = (field: keyof Proposal): boolean => !only || only.includes(field)
  const form = useApiForm(
    shows('genres') ? typed : typedAnyGenres,
    { name, bio, genres, languages, specialties: profile.specialties.join('\n') },
    (values, { changes, seen }) => {
      // The card shows the first three genres, so those that stay keep their places.
      const kept = genres.filter((genre) => values.genres.includes(genre))
      return send({
        ...changes,
        genres: changes.genres && [...new Set([...kept, ...changes.genres])],
        specialties: changes.specialties?.split('\n').filter((line) => line.trim()),
        seen,
      })
    },
    { keepAs: profileName(only), stored: { ...profile }, onStale },
  )
  const chosen = useWatch({ control: form.control, name: 'languages' })
  return (
    <Form form={form} action={action} compact>
      {shows('name') && <TextField label="Name" dir="auto" {...form.field('name')} />}
      {shows('bio') && (
        <TextArea
          label="Bio"
          dir="auto"
          rows={7}
          limit={PROFILE_LIMITS.bio}
          {...form.field('bio')}
        />
      )}
      {shows('genres') && <Genres {...{ form, profile }} />}
      {shows('languages') && (
        <LanguagePicker
          chosen={chosen}
          error={form.field('languages').error}
          onChange={(codes) => form.setValue('languages', codes)}
        />
      )}
      {shows('specialties') && (
        <TextArea
          label="Specialties"
          rows={4}
          hint={`One on each line: up to ${PROFILE_LIMITS.specialties}, of ${PROFILE_LIMITS.specialty} characters each.`}
          {...form.field('specialties')}
        />
      )}
    </Form>
  )
}
