import { seededRandom } from '../../../cms/demo/content/music/random.ts'
import { type Schedule, WEEK_MS, type Work } from '../../../cms/domain/artists/schedule.ts'
import { afterWorking, workingTime } from '../../../cms/domain/artists/working-time.ts'
import { offerEnd, type PastOffer } from '../../../cms/domain/making/offer.ts'
import type { Choice, Rule, Sold } from './rules.ts'
import { HOUR, makeWorld, START } from './world.ts'

const DECLINED = 0.08
const UNANSWERED = 0.02

interface Job extends Sold, Work {
  past: PastOffer[]
  /** The share of the song that is still to be made. */
  left: number
  /** The offer that the artist has not answered yet. */
  answer?: { at: number; state: 'accepted' | 'declined' | 'expired' }
  isGivenUp?: boolean
  deliveredAt?: number
}
type Artist = Schedule<Job> & { songsPerWeek: number; made: number; overCapacity: boolean }

/** The artist works on the accepted song that is due first, at their stated rate and no faster. */
function work(artist: Artist, from: number, until: number) {
  const length = Math.floor(WEEK_MS / artist.songsPerWeek)
  for (let now = from; ;) {
    const [job] = artist.work.filter(({ answer }) => !answer).sort((a, b) => a.dueAt - b.dueAt)
    if (!job) return
    const done = afterWorking(artist.away, now, Math.round(job.left * length))
    if (done > until) {
      job.left -= workingTime(artist.away, { from: now, until }) / length
      return
    }
    job.deliveredAt = artist.lastDeliveredAt = now = done
    artist.made++
    release(artist, job)
  }
}

function release(artist: Artist, job: Job) {
  artist.work = artist.work.filter((other) => other !== job)
  artist.queued--
}

/**
 * Judged apart from the shop's own plan: more orders than the queue limit, or, before any date,
 * a whole song more than the time until then holds. A date that was given up counts as missed, and
 * its song still counts against the artist's other dates.
 */
function isOverCapacity(artist: Artist, now: number) {
  let songs = 0
  const isTooMuch = (job: Job) => {
    songs += job.left
    const weeks = workingTime(artist.away, { from: now, until: job.dueAt }) / WEEK_MS
    return !job.isGivenUp && songs >= weeks * artist.songsPerWeek + 1
  }
  const inTurn = artist.work.toSorted((one, other) => one.dueAt - other.dueAt)
  return artist.queued > (artist.queueLimit ?? Infinity) || inTurn.some(isTooMuch)
}

/** Plays a peak under one rule, until nothing more can happen. */
export function simulatePeak(rule: Rule, seed: string) {
  const { roster, buyers } = makeWorld(seed)
  const random = seededRandom(`answers ${seed}`)
  const artists: Artist[] = roster.map((artist) => ({
    ...artist,
    ...{ languages: [], orderable: true, hasLogin: true, queued: 0, work: [] },
    ...{ lastDeliveredAt: null, lastOfferedAt: null, made: 0, overCapacity: false },
  }))
  const jobs: Job[] = []
  let waiting: Job[] = []

  function offer(job: Job, choice: Choice, now: number) {
    const artist = choice.artist as Artist | undefined
    job.isGivenUp = choice.isGivenUp
    if (!artist) return void waiting.push(job)
    const roll = random()
    const end = offerEnd(job, job.dueAt, artist.away, now)
    const state = roll < UNANSWERED ? 'expired' : roll < UNANSWERED + DECLINED ? 'declined' : null
    // An artist who answers does so within the first quarter of the offer's time.
    const soon = afterWorking(artist.away, now, (random() * (job.rush ? 1 : 6) * HOUR) | 0)
    const isSilent = state === 'expired' || soon > end
    job.answer = isSilent ? { at: end, state: 'expired' } : { at: soon, state: state ?? 'accepted' }
    job.since = artist.lastOfferedAt = now
    artist.work.push(job)
    artist.queued++
    artist.overCapacity ||= isOverCapacity(artist, now)
  }

  const STEP = HOUR / 4
  const queue = buyers.toReversed()
  const isBusy = () => artists.some(({ queued }) => queued > 0)
  for (let now = START; queue.length > 0 || isBusy(); now += STEP) {
    for (const artist of artists) work(artist, now - STEP, now)
    for (const artist of artists) {
      for (const job of artist.work.filter(({ answer }) => answer && answer.at <= now)) {
        const { state } = job.answer!
        job.answer = undefined
        if (state === 'accepted') continue
        release(artist, job)
        job.past.push({ artist: artist.id, state, expiresAt: new Date(now).toISOString() })
        offer(job, rule.match(artists, job, job.past, now), now)
      }
    }
    if (rule.triesAgain && now % HOUR === 0) {
      const tried = waiting.sort((one, other) => one.dueAt - other.dueAt)
      waiting = []
      for (const job of tried) offer(job, rule.match(artists, job, job.past, now), now)
    }
    while (queue.length > 0 && queue.at(-1)!.at <= now) {
      const sale = rule.sell(artists, { ...queue.pop()!, at: now })
      if (!sale) continue
      const job = { ...sale.order, since: null, past: [], left: 1 }
      jobs.push(job)
      offer(job, sale, now)
    }
  }

  const kept = jobs.filter(({ deliveredAt = Infinity, dueAt }) => deliveredAt <= dueAt)
  const made = artists.map((artist) => artist.made)
  return {
    sold: jobs.length,
    keptPercent: (100 * kept.length) / jobs.length,
    laterPercent: (100 * jobs.filter(({ hasSpare }) => hasSpare).length) / jobs.length,
    rushSold: jobs.filter(({ rush }) => rush).length,
    neverMade: jobs.filter(({ deliveredAt }) => !deliveredAt).length,
    artistsOverCapacity: artists.filter(({ overCapacity }) => overCapacity).length,
    mostSongs: Math.max(...made),
    fewestSongs: Math.min(...made),
  }
}
