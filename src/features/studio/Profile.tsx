import type { ReactElement } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import {
  PROFILE_LIMITS,
  proposalSchema,
  type StudioProfile,
} from '../../../cms/domain/desks/studio.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { Awaited } from './Awaited.tsx'

const typed = z.extend(proposalSchema, { specialties: z.string() })

function ProposalForm({
  profile,
  onSent,
}: {
  profile: StudioProfile
  onSent: () => void
}): ReactElement {
  const { name, bio, genres } = profile
  const start = { name, bio, genres, specialties: profile.specialties.join('\n') }
  const form = useApiForm(
    typed,
    start,
    async (values, { changes, seen }) => {
      // The card shows the first three genres, so those that stay keep their places.
      const kept = genres.filter((genre) => values.genres.includes(genre))
      await http.post('/api/studio/profile', {
        ...changes,
        genres: changes.genres && [...new Set([...kept, ...changes.genres])],
        specialties: changes.specialties?.split('\n').filter((line) => line.trim()),
        seen,
      })
      toast('Sent to the shop')
      onSent()
    },
    { keepAs: 'profile', stored: { ...profile }, onStale: onSent },
  )
  const { error, ...genreBox } = form.field('genres')
  return (
    <Form form={form} action="Propose Changes" compact>
      <TextField label="Name" dir="auto" {...form.field('name')} />
      <TextArea label="Bio" dir="auto" rows={7} limit={PROFILE_LIMITS.bio} {...form.field('bio')} />
      <fieldset>
        <legend className="field-label mb-2">Genres</legend>
        <div className="flex flex-wrap gap-2">
          {Object.entries(profile.genreNames).map(([genre, label]) => (
            <label
              key={genre}
              className="chip relative has-focus-visible:outline-2 outline-offset-2"
            >
              <input
                type="checkbox"
                className="absolute inset-0 size-full cursor-pointer opacity-0"
                value={genre}
                {...genreBox}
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
      <TextArea
        label="Specialties"
        rows={4}
        hint={`One on each line: up to ${PROFILE_LIMITS.specialties}, of ${PROFILE_LIMITS.specialty} characters each.`}
        {...form.field('specialties')}
      />
    </Form>
  )
}

export function Profile(): ReactElement {
  const query = useQuery<StudioProfile>('/api/studio/profile')
  const profile = query.data
  if (!profile) return <Awaited query={query} />
  return (
    <div className="grid max-w-2xl grid-cols-1 gap-6">
      <p className="text-muted">
        The shop reads your changes, then puts them on{' '}
        <a className="link" href={`/artists/${profile.id}`}>
          your page
        </a>
        . Your e-mail address and your password are in your{' '}
        <a className="link" href="/account">
          account settings
        </a>
        .
      </p>
      {profile.pending && (
        <p role="status" className="notice notice-warning">
          This version is waiting for the shop to publish it.
        </p>
      )}
      <ProposalForm profile={profile} onSent={query.reload} />
    </div>
  )
}
