import { formatClock } from '../../../cms/domain/values/clock.ts'

const ARROW_SECONDS: Record<string, number> = {
  ArrowRight: 5,
  ArrowUp: 5,
  ArrowLeft: -5,
  ArrowDown: -5,
}

/** For a page that leads the song itself, as a gift's and the timing screen do. */
export interface SongPlayerElement extends HTMLElement {
  readonly audio: HTMLAudioElement
  play(): void
  toggle(): void
  seekTo(seconds: number): void
}

/** Brings the markup of `playerControls` to life. The audio has no source until the first play. */
export function defineSongPlayer(): void {
  if (customElements.get('song-player')) return
  let playing: HTMLAudioElement | undefined

  class SongPlayer extends HTMLElement implements SongPlayerElement {
    readonly audio = document.createElement('audio')

    constructor() {
      super()
      const audio = this.audio
      this.addEventListener('click', ({ target }) => {
        if ((target as Element).closest('button')) this.toggle()
      })
      this.addEventListener('input', () => this.seekTo(this.#slider.valueAsNumber))
      this.addEventListener('keydown', (event) => this.#press(event))
      for (const type of ['play', 'pause', 'playing', 'waiting', 'timeupdate', 'durationchange']) {
        audio.addEventListener(type, () => this.#show())
      }
      audio.addEventListener('ended', () => this.seekTo(0))
      audio.addEventListener('error', () => {
        audio.pause()
        this.#show()
      })
    }

    disconnectedCallback(): void {
      this.audio.pause()
    }

    get #slider(): HTMLInputElement {
      return this.#part('input') as HTMLInputElement
    }

    #part(selector: string): HTMLElement {
      return this.querySelector(selector) as HTMLElement
    }

    toggle(): void {
      if (this.audio.paused) this.play()
      else this.audio.pause()
    }

    play(): void {
      const audio = this.audio
      if (playing !== audio) playing?.pause()
      playing = audio
      if (!audio.src || audio.error) {
        const position = this.#slider.valueAsNumber
        audio.src = this.dataset.src ?? ''
        audio.currentTime = position
        this.append(audio)
      }
      // A failure is shown by the error event; the other rejection is a pause during loading.
      audio.play().catch(() => this.#show())
      if ('mediaSession' in navigator) this.#takeLockScreen(navigator.mediaSession)
    }

    #takeLockScreen(session: MediaSession): void {
      const { title, artist, artwork } = this.dataset
      session.metadata = new MediaMetadata({
        title,
        artist,
        artwork: artwork ? [{ src: artwork }] : [],
      })
      const skip = (seconds: number) => (): void => this.seekTo(this.audio.currentTime + seconds)
      session.setActionHandler('seekbackward', skip(-10))
      session.setActionHandler('seekforward', skip(10))
      session.setActionHandler('seekto', ({ seekTime = 0 }) => this.seekTo(seekTime))
    }

    #press(event: KeyboardEvent): void {
      if (event.target !== this.#slider) return
      const step = ARROW_SECONDS[event.key]
      if (step) this.seekTo(this.#slider.valueAsNumber + step)
      else if (event.key === ' ') this.toggle()
      else return
      event.preventDefault()
    }

    seekTo(seconds: number): void {
      this.audio.currentTime = Math.min(Math.max(seconds, 0), Number(this.#slider.max))
      this.#show()
    }

    #show(): void {
      const { paused, currentTime, duration, error, readyState } = this.audio
      const slider = this.#slider
      if (Number.isFinite(duration)) slider.max = String(duration)
      const length = Number(slider.max)
      slider.valueAsNumber = currentTime
      slider.ariaValueText = `${formatClock(currentTime)} of ${formatClock(length)}`
      this.style.setProperty('--played', `${length && (currentTime / length) * 100}%`)
      this.toggleAttribute('data-playing', !paused)
      this.toggleAttribute(
        'data-waiting',
        !paused && readyState < HTMLMediaElement.HAVE_FUTURE_DATA,
      )
      this.#part('button').ariaLabel = `${paused ? 'Play' : 'Pause'} ${this.dataset.title}`
      this.#part('.player-time').textContent = formatClock(
        paused && !currentTime ? length : currentTime,
      )
      this.#part('.player-problem').textContent = error
        ? 'The song could not be loaded. Press play to try again.'
        : ''
    }
  }

  customElements.define('song-player', SongPlayer)
}
