import type { ReactElement, ReactNode } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import { languagesOffered } from '../../../cms/domain/artists/sings-in.ts'
import { missingFrom, type Proposal, type StudioDesk } from '../../../cms/domain/desks/studio.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { ArtistTerms } from './ArtistTerms.tsx'
import { Availability } from './Availability.tsx'
import { type ProfileEdit, ProfileForm, profileName } from './ProfileForm.tsx'
import { ProfilePhoto, type ProfileProps } from './ProfilePhoto.tsx'
import { SendProfile } from './ProfileReview.tsx'
import { ProfileSamples } from './ProfileSamples.tsx'
import { TIME_AWAY_NAME, TimeAway } from './TimeAway.tsx'
import { SETUP_STEPS, type SetupStep, STEP_ORDER } from './setup-steps.ts'

interface Props extends ProfileProps {
  step: SetupStep
  done: Record<SetupStep, boolean>
  desk: StudioDesk
  onGo: (step: SetupStep) => void
  goOn: () => void
}

const FIELDS: Partial<Record<SetupStep, (keyof Proposal)[]>> = {
  bio: ['name', 'bio', 'specialties'],
  genres: ['genres'],
  languages: ['languages'],
}

/** Something was typed in this step, which was then left without saving. */
function isUnsaved(step: SetupStep): boolean {
  const only = FIELDS[step]
  const name = step === 'capacity' ? TIME_AWAY_NAME : only && profileName(only)
  return Boolean(name && unsavedWords(name).read())
}

function LastStep({ profile, done, reload, onGo }: Props): ReactElement {
  const left = STEP_ORDER.filter((step) => step !== 'send' && (!done[step] || isUnsaved(step)))
  const missing = missingFrom(profile)
  return (
    <>
      {left.length === 0 && <p className="font-semibold">Everything is in place.</p>}
      {left.length > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          <span className="font-semibold">Still to do:</span>
          {left.map((step) => (
            <button key={step} type="button" className="chip" onClick={() => onGo(step)}>
              {`${SETUP_STEPS[step].label}${isUnsaved(step) ? ': save your changes' : ''}`}
            </button>
          ))}
        </div>
      )}
      {done.send ? (
        <p className="text-muted">
          You can still change any step. The shop sees what you last saved.
        </p>
      ) : missing ? (
        <p className="notice">{missing}</p>
      ) : (
        <SendProfile reload={reload} />
      )}
    </>
  )
}

export function SetupStepBody(props: Props): ReactElement {
  const { step, done, profile, desk, reload, goOn } = props

  async function save(edit: object): Promise<void> {
    await http.patch('/api/studio/profile', edit)
    reload()
    goOn()
  }

  function saveWords(edit: ProfileEdit): Promise<void> {
    // Going on from the languages as they are shown chooses those.
    const languages = step === 'languages' && languagesOffered(edit.languages ?? profile.languages)
    return save({ ...edit, ...(languages && { languages }) })
  }

  async function leaveCapacity(): Promise<void> {
    if (!isUnsaved('capacity')) return save({ capacityChecked: true })
    toast('Your days away are not saved. Press Add Time Away, or clear them.', { tone: 'warning' })
    reload()
  }

  const only = FIELDS[step]
  if (only)
    return (
      <ProfileForm
        {...{ profile, only }}
        action="Save and Continue"
        send={saveWords}
        onStale={reload}
      />
    )
  if (step === 'send') return <LastStep {...props} />
  if (step === 'capacity') {
    return (
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <TimeAway workload={desk.workload} onSaved={reload} />
        <Availability workload={desk.workload} onSaved={reload} onContinue={leaveCapacity} />
      </div>
    )
  }

  const bodies: Partial<Record<SetupStep, ReactNode>> = {
    photo: <ProfilePhoto {...{ profile, reload }} />,
    samples: <ProfileSamples {...{ profile, reload }} />,
    terms: <ArtistTerms onAccepted={reload} />,
  }
  return (
    <>
      {bodies[step]}
      <div className="border-t pt-5">
        <Button variant={done[step] ? 'primary' : 'ghost'} onClick={goOn}>
          {done[step] ? 'Continue' : 'Skip for Now'}
        </Button>
      </div>
    </>
  )
}
